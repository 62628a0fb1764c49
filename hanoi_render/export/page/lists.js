// The list of chapters and the transcript.
/* exported Lists */

/** Milliseconds after the viewer has scrolled a list in which playing does not move it. */
const BROWSING = 2000;

/** Buttons that lead to steps. Tab stops at one of them, and the arrow keys reach the others. */
class List {
  /**
   * @param {string} id
   * @param {(step: number) => void} visit
   */
  constructor(id, visit) {
    this.element = byId(id);
    this.opener = byId(`show-${id}`);
    this.visit = visit;
    /** @type {HTMLElement | null} */
    this.current = null;
    this.scrolled = -Infinity;
    for (const type of ["wheel", "touchmove"]) {
      this.element.addEventListener(type, () => (this.scrolled = performance.now()), { passive: true });
    }
    this.element.addEventListener("focusin", ({ target }) => target instanceof HTMLButtonElement && this.rove(target));
  }

  get hasFocus() {
    return this.element.contains(document.activeElement);
  }

  /**
   * @param {string} text
   * @param {string} label
   * @param {number} step
   */
  add(text, label, step) {
    const button = append(this.element, "button", text);
    button.tabIndex = -1;
    button.dataset.label = label;
    button.onclick = () => this.visit(step);
    return button;
  }

  /** @param {HTMLElement} button It becomes the one at which Tab stops. */
  rove(button) {
    this.element.querySelector("button[tabindex='0']")?.setAttribute("tabindex", "-1");
    button.tabIndex = 0;
  }

  /** @param {HTMLElement} button */
  shows({ offsetTop, offsetHeight }, wholly = false) {
    const [top, margin] = [offsetTop - this.element.scrollTop, wholly ? 0 : offsetHeight];
    return top + margin >= 0 && top + offsetHeight - margin <= this.element.clientHeight;
  }

  /** @param {HTMLElement} button */
  reveal(button, focus = false) {
    if (focus) button.focus({ preventScroll: true });
    // Not scrollIntoView, which would also scroll the site around an iframe.
    if (!this.shows(button, true)) this.element.scrollTop = button.offsetTop - this.element.clientHeight / 4;
  }

  /**
   * @param {HTMLElement} button
   * @param {boolean} isPlaying If so, a viewer who is reading elsewhere in the list is left there.
   */
  mark(button, isPlaying) {
    const { current, hasFocus } = this;
    if (button === current) return;
    const isElsewhere =
      (hasFocus && document.activeElement !== current) ||
      performance.now() - this.scrolled < BROWSING ||
      (current && !this.shows(current));
    current?.removeAttribute("aria-current");
    (this.current = button).setAttribute("aria-current", "true");
    if (!hasFocus) this.rove(button);
    if (!this.element.hidden && !(isPlaying && isElsewhere)) this.reveal(button, hasFocus);
  }

  /** @param {boolean} isOpen */
  setOpen(isOpen) {
    if (!isOpen && this.hasFocus) this.opener.focus();
    this.element.hidden = !isOpen;
    this.opener.setAttribute("aria-expanded", String(isOpen));
    if (isOpen && this.current) this.reveal(this.current, true);
  }

  /**
   * Whether this key moved the focus within the list.
   * @param {string} key
   */
  browse(key) {
    const buttons = [...this.element.querySelectorAll("button")].filter(({ hidden }) => !hidden);
    const here = buttons.findIndex((button) => button === document.activeElement);
    const index = { arrowup: here - 1, arrowdown: here + 1, home: 0, end: buttons.length - 1 }[key];
    if (here < 0 || index === undefined) return false;
    this.reveal(buttons[index] ?? buttons[here], true);
    return true;
  }
}

class Lists {
  /** @param {Player} player */
  constructor(player) {
    const { chapters, stops, words } = player.data;
    this.player = player;
    const visit = (/** @type {number} */ step) => {
      player.playback.visit(step);
      // A list that lies over the picture would hide what was asked for.
      if (this.both.some(({ element }) => element.offsetWidth >= byId("screen").offsetWidth)) this.toggle(null);
    };
    /** @type {List[]} */
    this.both = [(this.chapters = new List("chapters", visit)), (this.transcript = new List("transcript", visit))];
    const entry = (/** @type {List} */ list, /** @type {string} */ text, /** @type {number} */ step) =>
      list.add(text, minutes(player.startOf(step)), step);
    this.chapterButtons = chapters.map(({ title, first }) => entry(this.chapters, title, first));
    this.chapters.opener.hidden = chapters.length < 2;
    /** @type {HTMLElement[]} For each stop, its line of the transcript. Stops in a row may share one. */
    this.lines = [];
    /** @type {[step: number, element: HTMLElement][]} */
    this.entries = [];
    for (const step of stops.keys()) {
      const { first, title } = chapters[player.chapterOf(step)];
      if (first === step && chapters.length > 1) this.entries.push([step, append(byId("transcript"), "h3", title)]);
      const isSame = first < step && player.lineOf(step) === player.lineOf(step - 1);
      this.lines.push(isSame ? this.lines[step - 1] : entry(this.transcript, player.lineOf(step), step));
      if (!isSame) this.entries.push([step, this.lines[step]]);
    }
    this.revealer = append(byId("transcript"), "button", `${words.held_back} `);
    append(this.revealer, "u", words.reveal);
    this.revealer.className = "reveal";
    this.revealer.tabIndex = -1;
    this.revealer.onclick = () => this.reach(stops.length - 1);
    /** The last stop that the transcript shows. */
    this.known = -1;
    this.reach(Number(player.kept.read().known) || 0);
    for (const list of this.both) list.opener.onclick = () => this.toggle(list);
  }

  /**
   * Shows the transcript up to the first question from this stop on: what follows would give its answer away.
   * @param {number} step
   */
  reach(step) {
    const { playback, kept } = this.player;
    if (step <= this.known) return;
    const [before, last, hadFocus] = [this.known, playback.stops.length - 1, document.activeElement === this.revealer];
    this.known = playback.stops.findIndex((_, index) => index === last || (index >= step && playback.asks(index)));
    kept.write({ known: this.known });
    for (const [first, element] of this.entries) element.hidden = first > this.known;
    this.revealer.hidden = this.known === last;
    if (hadFocus) this.transcript.reveal(this.lines[before + 1], true);
  }

  /** @param {List | null} chosen It opens or closes, and the other closes. */
  toggle(chosen) {
    const opening = this.both.find((list) => list === chosen && list.element.hidden);
    for (const list of this.both) if (list !== opening) list.setOpen(false);
    opening?.setOpen(true);
  }

  /** @param {number} step */
  mark(step) {
    const isPlaying = this.player.playback.resumes;
    this.reach(step);
    this.chapters.mark(this.chapterButtons[this.player.chapterOf(step)], isPlaying);
    this.transcript.mark(this.lines[step], isPlaying);
  }
}
