// The player: its buttons, keys, scrubber and address, and what they tell of the step.

/**
 * @typedef {{title: string, name: string, first: number}} Chapter `first` is its first stop.
 * @typedef {object} PlayerData
 * @property {Omit<Tables, "pairs">} tables
 * @property {Layout[]} layouts
 * @property {Stop[]} stops
 * @property {Chapter[]} chapters
 * @property {Record<string, string>} words
 * @property {boolean} scripted
 * @property {number} opening
 * @property {TuneData} tune
 * @property {string} game The page for the viewer's turn.
 */

const SPEEDS = [0.25, 0.5, 0.75, 1, 1.25, 1.5, 2, 4];
/** Pixels from the middle of a question's ring within which the scrubber goes to that question. */
const RING = 6;
/** Safari refuses over 100 changes of the address in 30 seconds. Past this many, each waits for a lull. */
const ADDRESSES = { most: 60, period: 30_000, lull: 1000 };

/** @param {number} time */
function minutes(time) {
  const seconds = Math.round(time / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

class Player {
  /** @param {PlayerData} data */
  constructor(data) {
    this.data = data;
    // A notebook holds many pages under one address.
    this.kept = new Kept("sessionStorage", `player ${document.baseURI.split("#")[0]} ${byId("data").textContent?.length}`);
    this.settings = new Kept("sessionStorage", "settings");
    this.viewport = new Viewport(byId("stage"), data.tables, data.layouts, () => {
      this.show();
      this.prompt.mark();
      for (const list of this.lists.both) if (list.current) list.reveal(list.current);
    });
    const speech = embedded("speech", "audio/mpeg");
    this.audio = speech.size ? new Audio(URL.createObjectURL(speech)) : null;
    if (this.audio) byId("player").append(this.audio);
    this.playback = new Playback(data.stops, this.audio, new Tune(data.tune), () => this.show());
    this.scrubber = /** @type {HTMLInputElement} */ (byId("scrubber"));
    this.speed = /** @type {HTMLSelectElement} */ (byId("speed"));
    this.letters = /** @type {HTMLInputElement} */ (byId("letters").firstChild);
    this.reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
    /** The step and the state that the controls tell of. */
    this.told = "";
    this.addressTimer = 0;
    this.recentAddresses = 0;
    /** Whether the focus came by the keyboard, and not by a click. */
    this.isTabbing = false;
    /** @type {Lists} */
    this.lists = new Lists(this);
    /** @type {Prompt} */
    this.prompt = new Prompt(this);
    new Gestures(this);
    this.setUpButtons();
    this.setUpScrubber();
    addEventListener("keydown", (event) => this.press(event));
    addEventListener("pointerdown", () => (this.isTabbing = false));
    addEventListener("hashchange", () => this.playback.jump(this.addressed() ?? this.playback.step));
    // A hidden page gets no frames, and its sound would run on past the next question.
    document.addEventListener("visibilitychange", () => {
      if (document.hidden && this.playback.moving) this.playback.pause();
    });
    // Reloading a site gives its iframes their first addresses again, so there the step is kept under that.
    this.stepKey = `step ${location.hash}`;
    const left = window === top ? null : this.kept.read()[this.stepKey];
    /** @type {number} */
    this.addressedStep = Number.isInteger(left) ? left : (this.addressed() ?? data.opening);
    this.playback.jump(this.addressedStep);
  }

  /** The stop that the address names, as #step=3 or as a chapter's name. */
  addressed() {
    const step = /^#step=(\d+)$/.exec(location.hash);
    return step ? Number(step[1]) : this.data.chapters.find(({ name }) => name && location.hash === `#${name}`)?.first;
  }

  /** @param {number} step */
  chapterOf(step) {
    return this.data.chapters.findLastIndex(({ first }) => first <= step);
  }

  /**
   * When the way to a stop begins.
   * @param {number} step
   */
  startOf(step) {
    return this.data.stops[step - 1]?.time ?? 0;
  }

  /**
   * What is said at a stop. Where there is a script, that says it all.
   * @param {number} step
   */
  lineOf(step) {
    const { title, notes } = this.data.stops[step];
    return this.data.scripted && notes ? notes : `${title}\n${notes}`.trim();
  }

  setUpButtons() {
    const { playback, audio, letters } = this;
    const { instrument, notes } = playback.tune;
    const setMuted = (/** @type {boolean} */ muted) => {
      instrument.setMuted(muted);
      if (audio) audio.muted = muted;
      this.settings.write({ muted });
      byId("sound").setAttribute("aria-pressed", String(!muted));
    };
    const actions = {
      back: () => playback.back(),
      forward: () => playback.forward(),
      play: () => (playback.state === "playing" ? playback.pause() : playback.play()),
      sound: () => setMuted(!instrument.muted),
      "full-screen": () => (document.fullscreenElement ? document.exitFullscreen() : byId("player").requestFullscreen()),
    };
    for (const [id, action] of Object.entries(actions)) byId(id).onclick = action;
    setMuted(this.settings.read().muted === true);
    byId("sound").hidden = !audio && !notes.length;
    byId("full-screen").hidden = !document.fullscreenEnabled;
    document.addEventListener("fullscreenchange", () => {
      byId("full-screen").setAttribute("aria-pressed", String(Boolean(document.fullscreenElement)));
    });
    for (const speed of SPEEDS) this.speed.add(new Option(`${speed.toLocaleString(document.documentElement.lang)}×`, String(speed)));
    this.speed.onchange = () => this.setSpeed(Number(this.speed.value));
    this.setSpeed(SPEEDS.find((each) => each === this.kept.read().speed) ?? 1);
    const choices = new Kept("localStorage", "choices");
    letters.checked = choices.read().letters !== false;
    letters.onchange = () => choices.write({ letters: letters.checked });
  }

  /** @param {number} speed */
  setSpeed(speed) {
    this.speed.value = String(speed);
    this.playback.setSpeed(speed);
    this.kept.write({ speed });
  }

  setUpScrubber() {
    const { playback, scrubber, data } = this;
    const mark = (/** @type {string} */ kind, /** @type {number} */ time) => {
      const element = append(byId("marks"), "span");
      element.className = kind;
      element.style.insetInlineStart = `${(100 * time) / playback.end}%`;
    };
    const rings = [...data.stops.keys()].filter((step) => playback.waitsAt(step));
    for (const { first } of data.chapters.slice(1)) mark("chapter", this.startOf(first));
    for (const step of rings) mark("question", data.stops[step].time);
    scrubber.max = String(playback.end);
    let isPressed = false;
    scrubber.onpointerdown = () => (isPressed = true);
    scrubber.onchange = () => (isPressed = false);
    scrubber.oninput = () => {
      const [time, { width, height }] = [scrubber.valueAsNumber, byId("marks").getBoundingClientRect()];
      const away = (/** @type {number} */ step) => Math.abs(data.stops[step].time - time);
      const [ring] = rings.toSorted((a, b) => away(a) - away(b));
      const isOnRing = isPressed && ring !== undefined && away(ring) <= (RING * playback.end) / Math.max(width, height);
      if (isOnRing) playback.jump(ring);
      else playback.seek(time);
    };
    const preview = byId("preview");
    scrubber.onpointerleave = () => (preview.hidden = true);
    scrubber.onpointermove = (event) => {
      const { left, width } = byId("marks").getBoundingClientRect();
      const share = Math.max(0, Math.min(1, (event.clientX - left) / width));
      const step = firstWhere(data.stops.length, (each) => data.stops[each].time >= share * playback.end);
      // A step's own title might give an answer away.
      const { title } = step > this.lists.known ? data.chapters[this.chapterOf(step)] : data.stops[step];
      preview.textContent = `${minutes(share * playback.end)} ${title}`;
      preview.style.left = `${100 * share}%`;
      preview.style.translate = `${-100 * share}%`;
      preview.hidden = false;
    };
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const { playback, speed, lists } = this;
    const [key, target] = [keyOf(event), /** @type {HTMLElement} */ (event.target)];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    // Only those who have a keyboard are shown the switch.
    byId("letters").hidden = false;
    if (!this.letters.checked && /^\S$/.test(key)) return;
    const isBrowsing = lists.both.some((list) => list.browse(key));
    this.isTabbing ||= isBrowsing || key === "tab";
    if (isBrowsing) return event.preventDefault();
    // Space presses the control that the keyboard has reached. After a click on one, it still plays and pauses.
    if (this.isTabbing && key === " " && target.matches("button, select, #letters *")) return;
    if (this.isTabbing && /^arrow(up|down)$/.test(key) && target.matches("select")) return;
    const blank = () => {
      const isBlank = byId("stage").classList.contains("blank");
      playback.pause();
      byId("stage").classList.toggle("blank", !isBlank);
    };
    const click = (/** @type {string} */ id) => () => byId(id).hidden || byId(id).click();
    const changeSpeed = (/** @type {number} */ by) => () => this.setSpeed(SPEEDS[speed.selectedIndex + by] ?? playback.speed);
    /** @type {Record<string, (() => unknown) | undefined>} */
    const keys = {
      arrowright: click("forward"),
      arrowdown: click("forward"),
      pagedown: click("forward"),
      arrowleft: click("back"),
      arrowup: click("back"),
      pageup: click("back"),
      " ": click("play"),
      home: () => playback.jump(0),
      end: () => playback.jump(Infinity),
      "-": changeSpeed(-1),
      "+": changeSpeed(1),
      c: click("show-chapters"),
      t: click("show-transcript"),
      m: click("sound"),
      f: click("full-screen"),
      // A clicker's button for a blank screen sends one of these two.
      b: blank,
      ".": blank,
      escape: () => lists.toggle(null),
    };
    const choice = /^[1-9]$/.test(key) && byId("choices").querySelectorAll("button")[Number(key) - 1];
    const action = choice ? () => choice.click() : keys[key];
    if (!action) return;
    event.preventDefault();
    action();
  }

  show() {
    const { playback } = this;
    const { time, state, end } = playback;
    const step = state === "back" ? playback.goal : playback.step;
    this.viewport.show(this.reducedMotion.matches ? this.data.stops[step].time : time);
    byId("stage").classList.remove("blank");
    this.scrubber.valueAsNumber = time;
    byId("marks").style.setProperty("--done", `${(100 * time) / end}%`);
    const clock = `${minutes(time)} / ${minutes(end)}`;
    if (byId("clock").textContent !== clock) byId("clock").textContent = clock;
    if (this.told !== `${step} ${state}`) this.tell(step);
    this.told = `${step} ${state}`;
  }

  /** @param {number} step */
  tell(step) {
    const { words, stops, chapters } = this.data;
    const { state } = this.playback;
    const last = stops.length - 1;
    const label = state === "playing" ? words.pause : words.play;
    byId("play").setAttribute("aria-label", label);
    byId("play").title = `${label} (${words.space})`;
    byId("play").classList.toggle("playing", state === "playing");
    byId("back").setAttribute("aria-disabled", String(step === 0));
    byId("forward").setAttribute("aria-disabled", String(step === last));
    byId("counter").textContent = `${step} / ${last}`;
    byId("chapter").textContent = chapters.length > 1 ? chapters[this.chapterOf(step)].title : "";
    this.scrubber.setAttribute("aria-valuetext", filled(words.step, { step, last }));
    const awaited = stops[step].turn ? words.your_turn : words.waiting;
    const caption = state === "waiting" ? `${this.lineOf(step)} ${awaited}` : this.lineOf(step);
    // Writing the same text again would have it read out again.
    if (byId("caption").textContent !== caption) byId("caption").textContent = caption;
    this.prompt.update(step);
    this.lists.mark(step);
    this.setAddress(step);
  }

  /** @param {number} step */
  setAddress(step) {
    if (step === this.addressedStep) return;
    this.addressedStep = step;
    if (window !== top) this.kept.write({ [this.stepKey]: step });
    // A page given as an iframe's srcdoc has no address of its own.
    if (location.protocol === "about:") return;
    const write = () => {
      history.replaceState(null, "", `#step=${step}`);
      this.recentAddresses += 1;
      setTimeout(() => (this.recentAddresses -= 1), ADDRESSES.period);
    };
    clearTimeout(this.addressTimer);
    if (this.recentAddresses < ADDRESSES.most) write();
    else this.addressTimer = setTimeout(write, ADDRESSES.lull);
  }
}

startPage((data) => new Player(data));
