// Shows the board: puts the pieces that pieces.py drew in the places that it gave, and moves one disk at a time.
/* exported BoardView, MOTION */

/**
 * @typedef {[x: number, y: number]} Point
 * @typedef {Record<"resting" | "sliding" | "free" | "shadow" | "outline", Still>} DiskPlan
 * @typedef {object} BoardPlan
 * @property {[number, number]} size
 * @property {number[]} xs Of the pegs.
 * @property {number[]} levels The y of a disk at each height in a stack.
 * @property {number} hover The y of a disk that is held over the pegs.
 * @property {number} tip Above this y a disk is off its peg.
 * @property {Point[]} bow The way from one peg to another, with x as a share of it.
 * @property {Still} base
 * @property {Still} pegs
 * @property {DiskPlan[]} disks
 * @property {Still[][]} arrows
 * @property {Still[]} crosses
 * @typedef {{line: Point[], time: number, then?: () => void}} Leg A stretch of a disk's way, in milliseconds.
 */

const MOTION = { lift: 130, drop: 170, cross: 340, bump: 260 };

/**
 * The point a share of the way along a line.
 * @param {Point[]} line
 * @param {number} share
 * @returns {Point}
 */
function along(line, share) {
  const lengths = line.slice(1).map(([x, y], index) => Math.hypot(x - line[index][0], y - line[index][1]));
  let left = share * lengths.reduce((sum, each) => sum + each, 0);
  for (const [index, length] of lengths.entries()) {
    if (left < length) return /** @type {Point} */ (blend(line[index], line[index + 1], left / length));
    left -= length;
  }
  return line[line.length - 1];
}

class BoardView {
  /**
   * @param {Element} svg
   * @param {Tables} tables
   * @param {BoardPlan} plan
   */
  constructor(svg, tables, plan) {
    this.tables = tables;
    this.plan = plan;
    svg.setAttribute("viewBox", `0 0 ${plan.size.join(" ")}`);
    const drawn = (/** @type {Still} */ rows) => still(tables, rows);
    this.disks = plan.disks.map(({ resting, sliding, free, shadow }) => ({
      looks: { resting: drawn(resting), sliding: drawn(sliding), free: drawn(free) },
      shadow: drawn(shadow),
      element: svgElement("g"),
      /** @type {Point} */
      at: [0, 0],
    }));
    this.resting = svgElement("g");
    this.marks = svgElement("g");
    this.aloft = svgElement("g");
    const shadows = this.disks.map(({ shadow }) => shadow);
    svg.replaceChildren(drawn(plan.base), ...shadows, drawn(plan.pegs), this.resting, this.marks, this.aloft);
    /** @type {Leg[]} What is left of the way of the disk that moves. */
    this.legs = [];
    this.request = 0;
    this.reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  }

  /**
   * Puts every disk to rest, but for one that is held or on its way.
   * @param {number[][]} stacks
   */
  show(stacks, aloft = 0) {
    for (const [peg, stack] of stacks.entries()) {
      for (const [level, disk] of stack.entries()) if (disk !== aloft) this.put(disk, this.place(peg, level), true);
    }
    // A smaller disk lies higher, and so hides part of a larger one.
    const elements = this.disks.map(({ element }) => element);
    this.aloft.replaceChildren(...elements.splice(aloft - 1, aloft ? 1 : 0));
    this.resting.replaceChildren(...elements.reverse());
  }

  /**
   * @param {number} peg
   * @param {number} level
   * @returns {Point}
   */
  place(peg, level) {
    return [this.plan.xs[peg], this.plan.levels[level]];
  }

  /**
   * @param {number} peg
   * @returns {Point}
   */
  over(peg) {
    return [this.plan.xs[peg], this.plan.hover];
  }

  /**
   * @param {number} from
   * @param {number} to
   * @returns {Point[]}
   */
  bow(from, to) {
    const { xs, bow } = this.plan;
    return bow.map(([share, y]) => [xs[from] + share * (xs[to] - xs[from]), y]);
  }

  /**
   * @param {number} number
   * @param {Point} point
   */
  put(number, [x, y], rests = false) {
    const [disk, { xs, tip, levels }] = [this.disks[number - 1], this.plan];
    const look = disk.looks[rests ? "resting" : y > tip && xs.includes(x) ? "sliding" : "free"];
    if (disk.element.firstChild !== look) disk.element.replaceChildren(look);
    disk.at = [x, y];
    disk.element.setAttribute("transform", `translate(${x} ${y})`);
    disk.shadow.setAttribute("transform", `translate(${x})`);
    disk.shadow.setAttribute("opacity", rests && y !== levels[0] ? "0" : "1");
  }

  /**
   * Sends a disk from where it is along these legs. What was left of another way must be finished first.
   * @param {number} disk
   * @param {Leg[]} legs
   */
  send(disk, ...legs) {
    cancelAnimationFrame(this.request);
    this.legs = legs;
    if (!legs.length) return;
    const [{ line, time, then }, ...rest] = legs;
    const [start, from] = [performance.now(), this.disks[disk - 1].at];
    const tick = () => {
      const t = Math.min(1, (performance.now() - start) / time);
      this.put(disk, along([from, ...line], this.reducedMotion.matches ? 1 : t * t * (3 - 2 * t)));
      if (t < 1) return void (this.request = requestAnimationFrame(tick));
      this.send(disk, ...rest);
      then?.();
    };
    tick();
  }

  /** Ends the motion that is under way, with all that was to follow from it. */
  finish() {
    cancelAnimationFrame(this.request);
    for (const { then } of this.legs.splice(0)) then?.();
  }

  /**
   * Replaces the marks: arrows, crosses and outlines.
   * @param {Element[]} marks
   */
  mark(...marks) {
    this.marks.replaceChildren(...marks);
  }

  /**
   * @param {number} disk
   * @param {Point} place
   */
  outline(disk, place) {
    const element = still(this.tables, this.plan.disks[disk - 1].outline);
    element.setAttribute("transform", `translate(${place.join(" ")})`);
    return element;
  }
}
