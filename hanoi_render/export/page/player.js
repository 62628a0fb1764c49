// The controls: buttons, keys, touch, the lists and the address.

/**
 * @typedef {{title: string, name: string, first: number}} Chapter `first` is its first stop.
 * @typedef {Drawings & {stops: Stop[], chapters: Chapter[], words: Record<string, string>, opening: number,
 *   tune: TuneData}} Data
 */

const SPEEDS = [0.25, 0.5, 0.75, 1, 1.25, 1.5, 2, 4];
/** Pixels that a finger must travel. */
const SWIPE = 40;
/** Milliseconds until the controls leave a full screen. */
const IDLE = 2500;
/** Safari refuses over 100 changes of the address in 30 seconds. Past this many, each waits for a lull. */
const ADDRESSES = { most: 60, period: 30_000, lull: 1000 };

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * The bytes that an element holds in base64.
 * @param {string} id
 */
function embedded(id, type = "") {
  const text = atob(byId(id).textContent ?? "");
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return new Blob([bytes], { type });
}

/**
 * @param {HTMLElement} parent
 * @param {string} name
 */
function append(parent, name, text = "") {
  const element = parent.appendChild(document.createElement(name));
  element.textContent = text;
  return element;
}

/** @param {number} time */
function minutes(time) {
  const seconds = Math.round(time / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

class Player {
  /** @param {Data} data */
  constructor(data) {
    this.data = data;
    this.stage = new Stage(byId("stage"), data);
    const speech = embedded("speech", "audio/mpeg");
    this.audio = speech.size ? new Audio(URL.createObjectURL(speech)) : null;
    if (this.audio) byId("player").append(this.audio);
    this.playback = new Playback(data.stops, this.audio, new Tune(data.tune), () => this.show());
    this.scrubber = /** @type {HTMLInputElement} */ (byId("scrubber"));
    this.speed = /** @type {HTMLSelectElement} */ (byId("speed"));
    this.reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
    /** The step and the state that the controls tell of. */
    this.told = "";
    this.addressTimer = 0;
    this.recentAddresses = 0;
    this.idleTimer = 0;
    this.isTabbing = false;
    this.chapterButtons = this.listChapters();
    this.lineButtons = this.listLines();
    this.setUpButtons();
    this.setUpScrubber();
    this.setUpPointer();
    addEventListener("keydown", (event) => this.press(event));
    addEventListener("hashchange", () => this.playback.jump(this.addressed() ?? this.playback.step));
    // A hidden page gets no frames, and its sound would run on past the next question.
    document.addEventListener("visibilitychange", () => {
      if (document.hidden && this.playback.moving) this.playback.pause();
    });
    if (matchMedia("(max-aspect-ratio: 4/5)").matches) this.toggleList("transcript");
    this.addressedStep = this.addressed() ?? data.opening;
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
   * What is said at a stop. Its title is left out where it only repeats its chapter's.
   * @param {number} step
   */
  lineOf(step) {
    const { title, notes } = this.data.stops[step];
    const isRepeated = notes && title === this.data.chapters[this.chapterOf(step)].title;
    return isRepeated ? notes : `${title}\n${notes}`.trim();
  }

  /**
   * @param {HTMLElement} list
   * @param {string} text
   * @param {number} step
   */
  addEntry(list, text, step) {
    const button = append(list, "button", text);
    button.dataset.label = minutes(this.startOf(step));
    button.onclick = () => this.playback.visit(step);
    return button;
  }

  listChapters() {
    byId("show-chapters").hidden = this.data.chapters.length < 2;
    return this.data.chapters.map(({ title, first }) => this.addEntry(byId("chapters"), title, first));
  }

  /** For each stop, its line of the transcript. Stops in a row may share one. */
  listLines() {
    const { chapters, stops } = this.data;
    /** @type {HTMLElement[]} */
    const buttons = [];
    for (const step of stops.keys()) {
      const chapter = chapters[this.chapterOf(step)];
      if (chapter.first === step && chapters.length > 1) append(byId("transcript"), "h3", chapter.title);
      const isSame = chapter.first < step && this.lineOf(step) === this.lineOf(step - 1);
      buttons.push(isSame ? buttons[step - 1] : this.addEntry(byId("transcript"), this.lineOf(step), step));
    }
    return buttons;
  }

  setUpButtons() {
    const { playback, audio } = this;
    const { instrument, notes } = playback.tune;
    const actions = {
      back: () => playback.back(),
      forward: () => playback.forward(),
      play: () => (playback.state === "playing" ? playback.pause() : playback.play()),
      "go-on": () => {
        byId("play").focus();
        playback.play();
      },
      sound: () => {
        instrument.setMuted(!instrument.muted);
        if (audio) audio.muted = instrument.muted;
        byId("sound").setAttribute("aria-pressed", String(!instrument.muted));
      },
      "show-chapters": () => this.toggleList("chapters"),
      "show-transcript": () => this.toggleList("transcript"),
      "full-screen": () => (document.fullscreenElement ? document.exitFullscreen() : byId("player").requestFullscreen()),
    };
    for (const [id, action] of Object.entries(actions)) byId(id).onclick = action;
    byId("sound").hidden = !audio && !notes.length;
    byId("full-screen").hidden = !document.fullscreenEnabled;
    document.addEventListener("fullscreenchange", () => {
      byId("full-screen").setAttribute("aria-pressed", String(Boolean(document.fullscreenElement)));
      this.wake();
    });
    for (const speed of SPEEDS) {
      const label = `${speed.toLocaleString(document.documentElement.lang)}×`;
      this.speed.add(new Option(label, String(speed), speed === 1, speed === 1));
    }
    this.speed.onchange = () => playback.setSpeed(Number(this.speed.value));
  }

  setUpScrubber() {
    const { playback, scrubber, data } = this;
    const mark = (/** @type {string} */ kind, /** @type {number} */ time) => {
      const element = append(byId("marks"), "span");
      element.className = kind;
      element.style.left = `${(100 * time) / playback.end}%`;
    };
    for (const { first } of data.chapters.slice(1)) mark("chapter", this.startOf(first));
    for (const [step, { time }] of data.stops.entries()) if (playback.asks(step)) mark("question", time);
    scrubber.max = String(playback.end);
    scrubber.oninput = () => playback.seek(scrubber.valueAsNumber);
    const preview = byId("preview");
    scrubber.onpointerleave = () => (preview.hidden = true);
    scrubber.onpointermove = (event) => {
      const { left, width } = byId("marks").getBoundingClientRect();
      const share = Math.max(0, Math.min(1, (event.clientX - left) / width));
      const step = firstWhere(data.stops.length, (each) => data.stops[each].time >= share * playback.end);
      preview.textContent = `${minutes(share * playback.end)} ${data.stops[step].title}`;
      preview.style.left = `${100 * share}%`;
      preview.style.translate = `${-100 * share}%`;
      preview.hidden = false;
    };
  }

  /** A swipe turns the page. A click or a tap steps forward, or back in the left quarter. */
  setUpPointer() {
    const screen = byId("screen");
    /** @type {PointerEvent | null} */
    let down = null;
    screen.onpointerdown = (event) => (down = event.isPrimary && event.button === 0 ? event : null);
    screen.onpointerup = (event) => {
      if (!down) return;
      const [right, lower] = [event.clientX - down.clientX, event.clientY - down.clientY];
      down = null;
      if (Math.hypot(right, lower) < SWIPE / 4) {
        if (this.playback.state === "playing") this.playback.pause();
        else byId(event.clientX < screen.clientWidth / 4 ? "back" : "forward").click();
      } else if (event.pointerType !== "mouse" && Math.abs(right) > Math.max(SWIPE, Math.abs(lower))) {
        byId(right > 0 ? "back" : "forward").click();
      }
    };
    // Quick clicks are steps, and should select no text. A drag still does.
    screen.onmousedown = (event) => {
      if (event.detail > 1) event.preventDefault();
    };
    for (const type of ["pointermove", "pointerdown"]) addEventListener(type, () => this.wake());
    addEventListener("pointerdown", () => this.setTabbing(false));
  }

  /** @param {boolean} isTabbing Whether the focus came by the Tab key, and not by a click. */
  setTabbing(isTabbing) {
    this.isTabbing = isTabbing;
    byId("player").classList.toggle("tabbing", isTabbing);
  }

  wake() {
    byId("player").classList.remove("idle");
    clearTimeout(this.idleTimer);
    this.idleTimer = setTimeout(() => byId("player").classList.add("idle"), IDLE);
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const { playback, speed } = this;
    const target = /** @type {HTMLElement} */ (event.target);
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === "Tab") this.setTabbing(true);
    // Space presses the control that Tab has reached. After a click on one, it still plays and pauses.
    if (this.isTabbing && event.key === " " && target.matches("button, select")) return;
    if (this.isTabbing && /^Arrow(Up|Down)$/.test(event.key) && target.matches("select, nav *")) return;
    const blank = () => {
      const isBlank = byId("stage").classList.contains("blank");
      playback.pause();
      byId("stage").classList.toggle("blank", !isBlank);
    };
    const click = (/** @type {string} */ id) => () => byId(id).hidden || byId(id).click();
    const changeSpeed = (/** @type {number} */ by) => () => {
      speed.selectedIndex = Math.max(0, Math.min(SPEEDS.length - 1, speed.selectedIndex + by));
      playback.setSpeed(Number(speed.value));
    };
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
      escape: () => this.toggleList(""),
    };
    const action = keys[event.key.toLowerCase()];
    if (!action) return;
    event.preventDefault();
    action();
  }

  /**
   * Opens or closes one list, and closes the other.
   * @param {string} id
   */
  toggleList(id) {
    for (const each of ["chapters", "transcript"]) {
      const [list, button] = [byId(each), byId(`show-${each}`)];
      const opens = each === id && Boolean(list.hidden);
      if (!opens && list.contains(document.activeElement)) button.focus();
      list.hidden = !opens;
      button.setAttribute("aria-expanded", String(opens));
    }
    this.markLists();
  }

  markLists() {
    const { step } = this.playback;
    for (const button of [this.chapterButtons[this.chapterOf(step)], this.lineButtons[step]]) {
      const list = /** @type {HTMLElement} */ (button.parentElement);
      list.querySelector("[aria-current]")?.removeAttribute("aria-current");
      button.setAttribute("aria-current", "true");
      // Not scrollIntoView, which would also scroll the site around an iframe.
      const top = button.offsetTop - list.scrollTop;
      if (top < 0 || top + button.offsetHeight > list.clientHeight) {
        list.scrollTop = button.offsetTop - list.clientHeight / 4;
      }
    }
  }

  show() {
    const { playback } = this;
    const { time, state, end } = playback;
    const step = state === "back" ? playback.goal : playback.step;
    this.stage.show(this.reducedMotion.matches ? this.data.stops[step].time : time);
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
    byId("go-on").hidden = state !== "waiting";
    byId("counter").textContent = `${step} / ${last}`;
    byId("chapter").textContent = chapters.length > 1 ? chapters[this.chapterOf(step)].title : "";
    const place = words.step.replace("{step}", String(step)).replace("{last}", String(last));
    this.scrubber.setAttribute("aria-valuetext", place);
    const caption = state === "waiting" ? `${this.lineOf(step)} ${words.waiting}` : this.lineOf(step);
    // Writing the same text again would have it read out again.
    if (byId("caption").textContent !== caption) byId("caption").textContent = caption;
    this.markLists();
    this.setAddress(step);
  }

  /** @param {number} step */
  setAddress(step) {
    // A page given as an iframe's srcdoc has no address of its own.
    if (step === this.addressedStep || location.protocol === "about:") return;
    this.addressedStep = step;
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

async function start() {
  const unpacked = embedded("data").stream().pipeThrough(new DecompressionStream("deflate"));
  const fonts = Promise.allSettled([...document.fonts].map((font) => font.load()));
  const [data] = await Promise.all([new Response(unpacked).json(), fonts]);
  new Player(data);
  byId("unable").remove();
  byId("player").removeAttribute("aria-busy");
}

start();
