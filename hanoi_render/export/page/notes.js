// Notes, played with Web Audio from the numbers in voice/notes.py. It needs none of the other scripts.
/* exported Instrument, Tune */

/**
 * @typedef {[delay: number, hertz: number, gain: number, decay: number]} Wave
 * @typedef {{attack: number, ring: number, closest: number, sounds: Record<string, Wave[]>}} Recipes In seconds.
 * @typedef {{recipes: Recipes, notes: [wait: number, name: string, gain: number][]}} TuneData
 */

/** Milliseconds by which a note is sent ahead, so that uneven frames don't make an uneven rhythm. */
const NOTES_AHEAD = 60;

/** Plays sounds by name: `instrument.play("landing 3")`. */
class Instrument {
  /** @param {Recipes} recipes */
  constructor(recipes) {
    this.recipes = recipes;
    this.muted = false;
    /** @type {{context: AudioContext, volume: GainNode} | null} */
    this.output = null;
    /** @type {Map<string, AudioBuffer>} */
    this.buffers = new Map();
    // Browsers allow sound only after a gesture, and Safari only if it is started within one.
    for (const type of ["keydown", "pointerup", "click"]) addEventListener(type, () => this.wake(), true);
  }

  wake() {
    if (!Object.keys(this.recipes.sounds).length) return;
    if (!this.output) {
      const context = new AudioContext();
      this.output = { context, volume: new GainNode(context, { gain: this.muted ? 0 : 1 }) };
      this.output.volume.connect(context.destination);
    }
    // It is refused for a key that the browser takes for no gesture, such as Escape.
    if (this.output.context.state !== "running") this.output.context.resume().catch(() => {});
  }

  /** @param {boolean} muted Notes that still ring fade at once, too. */
  setMuted(muted) {
    this.muted = muted;
    this.output?.volume.gain.setTargetAtTime(muted ? 0 : 1, this.output.context.currentTime, 0.01);
  }

  /**
   * @param {string} name
   * @param {number} wait In seconds.
   */
  play(name, gain = 1, wait = 0) {
    if (this.muted || !this.output) return;
    const { context, volume } = this.output;
    const buffer = this.buffers.get(name) ?? this.synthesize(name, context.sampleRate);
    this.buffers.set(name, buffer);
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(new GainNode(context, { gain })).connect(volume);
    source.start(context.currentTime + wait);
  }

  /**
   * @param {string} name
   * @param {number} sampleRate
   */
  synthesize(name, sampleRate) {
    const { attack, ring, sounds } = this.recipes;
    const seconds = Math.max(...sounds[name].map(([delay, , , decay]) => delay + ring * decay));
    const buffer = new AudioBuffer({ length: Math.ceil(seconds * sampleRate) + 1, sampleRate });
    const samples = buffer.getChannelData(0);
    for (const [delay, hertz, gain, decay] of sounds[name]) {
      const first = Math.round(delay * sampleRate);
      for (let index = 0; index < ring * decay * sampleRate; index++) {
        const t = index / sampleRate;
        const envelope = Math.exp(-t / decay) * (1 - Math.exp(-t / attack));
        samples[first + index] += gain * envelope * Math.sin(2 * Math.PI * hertz * t);
      }
    }
    return buffer;
  }
}

/** A timeline's notes, which sound as its time passes them. Times are in milliseconds. */
class Tune {
  /** @param {TuneData} data */
  constructor({ recipes, notes }) {
    this.instrument = new Instrument(recipes);
    let time = 0;
    this.notes = notes.map(([wait, name, gain]) => ({ time: (time += wait), name, gain }));
    /** The first note that has not been played or passed over. */
    this.next = 0;
    this.lastLanding = -Infinity;
  }

  /** @param {number} time */
  seek(time) {
    this.next = this.notes.findLastIndex((note) => note.time <= time) + 1;
    this.lastLanding = -Infinity;
  }

  /** @param {number} end To which the time leaps. Of what is left before it, the last instant is heard. */
  finish(end) {
    const last = this.notes.findLast((note, index) => index >= this.next && note.time <= end);
    if (!last) return;
    this.seek(last.time - 1);
    this.advance(last.time, end, 1);
  }

  /**
   * Plays what is due at this time, but nothing after `end`.
   * @param {number} time
   * @param {number} end
   * @param {number} speed
   */
  advance(time, end, speed) {
    const until = Math.min(end, time + NOTES_AHEAD * speed);
    for (; this.notes[this.next]?.time <= until; this.next++) {
      const note = this.notes[this.next];
      const sounds = Math.max(time, note.time);
      if (note.name.startsWith("landing")) {
        // The notes were thinned for the usual speed. A higher one, or a late frame, crowds them again.
        if ((sounds - this.lastLanding) / speed < 900 * this.instrument.recipes.closest) continue;
        this.lastLanding = sounds;
      }
      this.instrument.play(note.name, note.gain, (sounds - time) / speed / 1000);
    }
  }
}
