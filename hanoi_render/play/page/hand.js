// Turns fingers, the mouse and keys on the board into lifting a disk, carrying it, and putting it down.
/* exported Hand */

/** Pixels that a pressed pointer must travel before its tap becomes a drag. */
const DRAG = 8;
/** Milliseconds within which a browser follows a pointer's release with its click. */
const CLICK_DELAY = 400;

class Hand {
  /**
   * @param {HTMLElement} area It gets a button for each peg, as wide as the peg's column.
   * @param {Controls} controls
   */
  constructor(area, controls) {
    this.area = area;
    this.controls = controls;
    this.buttons = controls.data.names.map(() => append(area, "button"));
    /** @type {{id: number, x: number, drags: boolean, again: boolean} | null} `again`: the disk was up already. */
    this.press = null;
    this.released = -Infinity;
    area.onpointerdown = (event) => this.down(event);
    area.onpointermove = (event) => this.move(event);
    area.onpointerup = (event) => this.up(event);
    area.onpointercancel = () => this.cancel();
    area.onkeydown = (event) => this.key(event);
    // Keys and screen readers give a click with no pointer.
    area.onclick = ({ target }) => {
      const peg = this.buttons.findIndex((button) => button === target);
      if (peg >= 0 && performance.now() - this.released > CLICK_DELAY) controls.choose(peg);
    };
  }

  /**
   * How far across the board a pointer is, from 0 to 1, and in whose column.
   * @param {PointerEvent} event
   */
  aim({ clientX }) {
    const { left, width } = this.area.getBoundingClientRect();
    const share = Math.max(0, Math.min(0.999, (clientX - left) / width));
    return { share, peg: Math.floor(share * this.buttons.length) };
  }

  /** @param {PointerEvent} event */
  down(event) {
    if (!event.isPrimary) return this.cancel();
    if (event.button !== 0) return;
    const { peg } = this.aim(event);
    this.press = { id: event.pointerId, x: event.clientX, drags: false, again: this.controls.held === peg };
    this.area.setPointerCapture(event.pointerId);
    if (!this.press.again) this.controls.choose(peg);
  }

  /** @param {PointerEvent} event */
  move(event) {
    const { press, controls } = this;
    if (press?.id !== event.pointerId || controls.held === null) return;
    press.drags ||= Math.abs(event.clientX - press.x) > DRAG;
    if (!press.drags) return;
    const { share, peg } = this.aim(event);
    this.light(peg);
    controls.carry(share);
  }

  /** @param {PointerEvent} event */
  up(event) {
    const { press, controls } = this;
    if (press?.id !== event.pointerId) return;
    const { peg } = this.aim(event);
    this.press = null;
    this.released = performance.now();
    this.light(null);
    if (controls.held === null) return;
    // A drag that ends over its own peg was a tap with a shaky hand: the disk stays up.
    if (peg !== controls.held || press.again) controls.choose(peg);
    else if (press.drags) controls.lift(peg);
  }

  /** A second finger, or the browser, has taken the gesture over. */
  cancel() {
    const { press, controls } = this;
    this.press = null;
    this.light(null);
    if (press && controls.held !== null) controls.choose(controls.held);
  }

  /** @param {number | null} peg */
  light(peg) {
    for (const [index, button] of this.buttons.entries()) button.classList.toggle("aimed", index === peg);
  }

  /**
   * These act only while the board has the focus, so that they never get in the way of dictation.
   * @param {KeyboardEvent} event
   */
  key(event) {
    const { buttons, controls } = this;
    const [key, here] = [keyOf(event), buttons.findIndex((button) => button === event.target)];
    this.released = -Infinity;
    const isCommand = event.ctrlKey || event.metaKey;
    if (event.altKey || (isCommand && key !== "z")) return;
    const digit = /^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1];
    const initial = controls.data.initials.findIndex((each) => [key, event.key].includes(each.toLowerCase()));
    // A digit goes by its key, since some keyboards need Shift for it. 0 comes after 9.
    const peg = isCommand ? -1 : digit && key.length === 1 ? (Number(digit) + 9) % 10 : initial;
    const focus = (/** @type {number} */ index) => () => buttons.at(index % buttons.length)?.focus();
    /** @type {Record<string, (() => unknown) | undefined>} */
    const keys = {
      arrowright: focus(here + 1),
      arrowleft: focus(Math.max(0, here) - 1),
      u: () => controls.undo(),
      z: () => controls.undo(),
      backspace: () => controls.undo(),
      h: () => controls.hint(),
      escape: controls.held === null ? undefined : () => controls.choose(controls.held ?? 0),
    };
    const action = buttons[peg] ? () => controls.choose(peg) : keys[key];
    if (!action) return;
    event.preventDefault();
    if (!event.repeat || !buttons[peg]) action();
  }
}
