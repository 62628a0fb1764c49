// Clicks, taps and swipes on the picture; and when the controls leave a full screen, and come back.
/* exported Gestures */

/** Pixels that a finger must travel. */
const SWIPE = 40;
/** Milliseconds within which a second tap is part of the first. */
const DOUBLE_TAP = 350;
/** Milliseconds until the controls leave a full screen. */
const IDLE = 2500;

class Gestures {
  /** @param {Player} player */
  constructor(player) {
    const screen = byId("screen");
    this.player = player;
    /** @type {PointerEvent | null} */
    this.down = null;
    /** @type {Touch | null} Where a lone finger began. */
    this.touch = null;
    this.tapped = -Infinity;
    this.mouse = [0, 0];
    this.idleTimer = 0;
    document.documentElement.classList.toggle("outermost", window === top);
    screen.onpointerdown = (event) => (this.down = event);
    screen.onclick = (event) => this.click(event);
    // Quick clicks are steps, and should select no text. A drag still does.
    screen.onmousedown = (event) => {
      if (event.detail > 1) event.preventDefault();
    };
    // Pointer events end once the browser takes a drag for a pan. Touch events go on.
    const begin = (/** @type {TouchEvent} */ { touches }) => (this.touch = touches.length === 1 ? touches[0] : null);
    screen.addEventListener("touchstart", begin, { passive: true });
    screen.addEventListener("touchend", ({ changedTouches }) => this.swipe(changedTouches[0]));
    addEventListener("pointermove", ({ pointerType, screenX, screenY }) => {
      // A hand that clicks moves the mouse a little, too.
      if (pointerType !== "mouse" || Math.hypot(screenX - this.mouse[0], screenY - this.mouse[1]) < SWIPE / 4) return;
      this.mouse = [screenX, screenY];
      this.wake();
    });
    for (const type of ["pointerdown", "input", "focusin"]) byId("controls").addEventListener(type, () => this.wake());
    document.addEventListener("fullscreenchange", () => this.wake());
  }

  /**
   * A click or a tap steps forward, or back in the left quarter.
   * @param {MouseEvent} event
   */
  click({ clientX, clientY }) {
    const { down, player } = this;
    if (!down || Math.hypot(clientX - down.clientX, clientY - down.clientY) > SWIPE / 4) return;
    if (down.pointerType !== "mouse") {
      const [last, { left, top }] = [this.tapped, byId("controls").getBoundingClientRect()];
      this.tapped = performance.now();
      if (this.tapped - last < DOUBLE_TAP) return;
      // A finger cannot hover, so it calls the controls back by a tap where they were.
      if (clientX >= left && clientY >= top) return this.wake();
    }
    if (player.playback.state === "playing") player.playback.pause();
    else if (clientX < byId("screen").clientWidth / 4) player.playback.back();
    else if (!player.prompt.isUnanswered) player.playback.forward();
  }

  /**
   * A swipe turns the page, unless the page is zoomed: then it pans.
   * @param {Touch} end
   */
  swipe(end) {
    const { touch, player } = this;
    this.touch = null;
    if (!touch) return;
    const [right, lower] = [end.clientX - touch.clientX, end.clientY - touch.clientY];
    // An iframe is not told of the zoom, but the finger then goes further on the screen than on the page.
    const scale = Math.max(visualViewport?.scale ?? 1, window === top ? 1 : (end.screenX - touch.screenX) / right / 1.15);
    if (scale > 1.01 || Math.abs(right) < Math.max(SWIPE, Math.abs(lower))) return;
    if (right > 0) player.playback.back();
    else player.playback.forward();
  }

  wake() {
    byId("player").classList.remove("idle");
    clearTimeout(this.idleTimer);
    this.idleTimer = setTimeout(() => {
      byId("player").classList.add("idle");
      // A key must not press a button that cannot be seen.
      const isHidden = getComputedStyle(byId("controls")).pointerEvents === "none";
      if (isHidden && byId("controls").contains(document.activeElement)) byId("screen").focus();
    }, IDLE);
  }
}
