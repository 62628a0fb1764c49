// The time that is shown, and how playing, stepping and seeking change it. Times are in milliseconds.
/* exported Playback */

/**
 * @typedef {{text: string, right: boolean | null, reply: string}} Choice A guess is neither right nor wrong.
 * @typedef {object} Stop
 * @property {number} time
 * @property {number} rest Since when its drawing has been still.
 * @property {string} title
 * @property {string} notes
 * @property {boolean} question
 * @property {Choice[]} choices
 * @property {boolean} turn Whether the viewer is invited to play.
 */

/** A step back is quickened to take no longer than this. */
const LONGEST_REWIND = 1200;
/** How far the sound may be from the picture before it is made to seek. */
const MOST_DRIFT = 300;

class Playback {
  /**
   * @param {Stop[]} stops
   * @param {HTMLAudioElement | null} audio
   * @param {Tune} tune
   * @param {() => void} changed
   */
  constructor(stops, audio, tune, changed) {
    this.stops = stops;
    this.audio = audio;
    this.tune = tune;
    this.changed = changed;
    this.end = stops[stops.length - 1].time;
    this.time = 0;
    this.speed = 1;
    /** @type {"paused" | "waiting" | "playing" | "forward" | "back"} Waiting is for an answer. */
    this.state = "paused";
    /** Whether it is playing, or was until it had to wait. */
    this.resumes = false;
    /** The stop at which the present motion ends. */
    this.goal = 0;
    this.rewindSpeed = 1;
    this.lastTick = 0;
    this.request = 0;
  }

  /** The stop that the time is at, or leads up to. */
  get step() {
    return firstWhere(this.stops.length, (index) => this.stops[index].time >= this.time);
  }

  get moving() {
    return this.state !== "paused" && this.state !== "waiting";
  }

  /** @param {number} index */
  asks(index) {
    const [stop, next] = [this.stops[index], this.stops[index + 1]];
    return stop.question && !(next?.question && next.notes === stop.notes);
  }

  /** @param {number} index */
  waitsAt(index) {
    return this.asks(index) || this.stops[index].turn;
  }

  /** @param {number} time */
  seek(time) {
    this.time = Math.max(0, Math.min(this.end, time));
    if (this.state === "playing" && this.time < this.end) this.playOn();
    else this.pause();
  }

  /** @param {number} index */
  jump(index) {
    this.time = this.stops[Math.max(0, Math.min(this.stops.length - 1, index))].time;
    this.pause();
  }

  /**
   * While playing, from the start of what leads up to this stop; otherwise to the stop itself.
   * @param {number} index
   */
  visit(index) {
    if (this.state === "playing") this.seek(index > 0 ? this.stops[index - 1].time + 1 : 0);
    else this.jump(index);
  }

  pause() {
    const { step } = this;
    this.start(this.time === this.stops[step].time && this.waitsAt(step) ? "waiting" : "paused", step);
  }

  play() {
    // The first stop is shown as a cover, so what leads up to it has not been seen or heard yet.
    const [first] = this.stops;
    const isCover = this.time === first.time && this.state !== "waiting" && (first.rest > 0 || this.audio);
    if (this.time >= this.end || isCover) this.time = 0;
    this.playOn();
  }

  playOn() {
    const question = this.stops.findIndex((stop, index) => stop.time > this.time && this.waitsAt(index));
    this.start("playing", question < 0 ? this.stops.length - 1 : question);
  }

  /** Past a question, in the way that led to it: playing, or by one step. */
  goOn() {
    const { step, resumes } = this;
    this.jump(step);
    if (resumes && this.time < this.end) this.playOn();
    else this.forward();
  }

  /** A press during a step finishes that step at once, so that each press counts for one. */
  forward() {
    const { step } = this;
    const isOver = this.state === "forward" || this.time >= this.stops[step].rest;
    const from = this.state === "back" ? this.goal : isOver ? step : step - 1;
    if (this.state === "forward") this.tune.finish(this.stops[step].time);
    if (from + 1 >= this.stops.length) return this.jump(from);
    if (isOver && from === step) this.time = this.stops[step].time;
    this.start("forward", from + 1);
  }

  back() {
    const from = this.state === "back" || this.state === "forward" ? this.goal : this.step;
    if (from === 0) return this.jump(0);
    this.time = Math.min(this.time, this.stops[from].rest);
    this.rewindSpeed = Math.max(1, (this.time - this.stops[from - 1].time) / LONGEST_REWIND);
    this.start("back", from - 1);
  }

  /**
   * @param {Playback["state"]} state
   * @param {number} goal
   */
  start(state, goal) {
    [this.state, this.goal] = [state, goal];
    if (state !== "waiting") this.resumes = state === "playing";
    if (state === "forward") this.time = Math.max(this.time, (this.stops[goal - 1]?.time ?? 0) + 0.001);
    cancelAnimationFrame(this.request);
    this.lastTick = performance.now();
    if (this.moving) this.request = requestAnimationFrame(() => this.tick());
    this.startSound();
    this.changed();
  }

  startSound() {
    const { audio } = this;
    this.tune.seek(this.time);
    if (!audio) return;
    if (this.state !== "playing" && this.state !== "forward") return audio.pause();
    audio.currentTime = this.time / 1000;
    audio.playbackRate = this.speed;
    // It is refused when a pause overtakes it, or the browser allows no sound. The picture goes on.
    audio.play().catch(() => {});
  }

  /** @param {number} speed */
  setSpeed(speed) {
    this.speed = speed;
    if (this.audio) this.audio.playbackRate = speed;
  }

  tick() {
    const now = performance.now();
    const passed = (now - this.lastTick) * this.speed;
    const goal = this.stops[this.goal];
    this.lastTick = now;
    this.time += this.state === "back" ? -passed * this.rewindSpeed : passed;
    if (this.state !== "back") this.tune.advance(this.time, goal.time, this.speed);
    // A silent step is over when its motion is. A spoken one lasts as long as its line.
    const isSilentStep = this.state === "forward" && (!this.audio || this.audio.muted);
    if (this.state === "back" ? this.time <= goal.time : this.time >= (isSilentStep ? goal.rest : goal.time)) {
      return this.jump(this.goal);
    }
    const { audio } = this;
    if (audio && !audio.paused && !audio.seeking && Math.abs(audio.currentTime * 1000 - this.time) > MOST_DRIFT) {
      audio.currentTime = this.time / 1000;
    }
    this.request = requestAnimationFrame(() => this.tick());
    this.changed();
  }
}
