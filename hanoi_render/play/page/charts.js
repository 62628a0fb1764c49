// The player's own ruler, and their path on the map. pieces.py gives the bars and the place of each state.
/* exported RulerView, MapView */

/**
 * @typedef {{size: [number, number], pitch: number, bars: Still[]}} RulerPlan
 * @typedef {object} MapPlan
 * @property {[number, number]} size
 * @property {number[]} xs Steps from each state's to the next one's.
 * @property {number[]} ys
 * @property {string[]} colours Of each disk's moves.
 * @property {Record<"line" | "dot" | "trail", number>} widths
 * @property {Still} names
 * @property {Still} marker
 */

class RulerView {
  /**
   * @param {Element} svg
   * @param {Tables} tables
   * @param {RulerPlan} plan
   */
  constructor(svg, tables, plan) {
    this.svg = svg;
    this.plan = plan;
    this.models = plan.bars.map((bar) => still(tables, bar));
    this.bars = svgElement("g");
    this.fewest = svgElement("path", { class: "fewest" });
    this.strayed = svgElement("path", { class: "strayed" });
    svg.replaceChildren(this.strayed, this.bars, this.fewest);
    /** @type {Move[]} */
    this.moves = [];
  }

  /**
   * @param {Game} game
   * @param {number} own How many of its moves the player made.
   * @param {number} strayed The move to point out, from 0; or -1.
   */
  show({ moves, fewest }, own, strayed) {
    const { pitch, size } = this.plan;
    const changed = this.moves.findIndex((move, index) => move !== moves[index]);
    while (changed >= 0 && this.bars.children.length > changed) this.bars.lastChild?.remove();
    for (let index = this.bars.children.length; index < moves.length; index++) {
      const bar = svgElement("g", { transform: `translate(${index * pitch})`, class: index < own ? "" : "shown" });
      this.bars.appendChild(bar).append(this.models[moves[index].disk - 1].cloneNode(true));
    }
    this.moves = [...moves];
    // A ruler that outgrows its room is squeezed.
    const width = Math.max(size[0], moves.length * pitch);
    this.svg.setAttribute("viewBox", `0 0 ${width} ${size[1]}`);
    this.fewest.setAttribute("d", fewest * pitch <= width + 1 ? `M${fewest * pitch} 0V${size[1]}` : "");
    this.strayed.setAttribute("d", strayed < 0 ? "" : `M${strayed * pitch} 0h${pitch}V${size[1]}h${-pitch}z`);
  }
}

class MapView {
  /**
   * @param {Element} svg
   * @param {Tables} tables
   * @param {MapPlan} plan
   * @param {Game} game
   */
  constructor(svg, tables, plan, game) {
    const [ys, { widths }] = [runningSums(plan.ys), plan];
    const points = (this.points = runningSums(plan.xs).map((x, state) => `${x} ${ys[state]}`));
    const lines = plan.colours.map(() => "");
    for (const [state, point] of points.entries()) {
      for (const move of game.options(game.stacksOf(state), state)) {
        lines[move.disk - 1] += `M${point}L${points[move.state]}`;
      }
    }
    const path = (/** @type {string} */ name, /** @type {number} */ width, d = "") =>
      svgElement("path", { class: name, "stroke-width": width, d });
    this.trail = path("trail", widths.trail);
    this.strayed = path("strayed", 1.5 * widths.trail);
    this.marker = still(tables, plan.marker);
    svg.setAttribute("viewBox", `0 0 ${plan.size.join(" ")}`);
    svg.replaceChildren(
      path("goal", 1.5 * widths.trail, `M${points[game.distances.indexOf(0)]}h0`),
      this.trail,
      this.strayed,
      ...lines.map((d, index) => svgElement("path", { d, stroke: plan.colours[index], "stroke-width": widths.line })),
      path("dots", widths.dot, `M${points.join("h0M")}h0`),
      still(tables, plan.names),
      this.marker,
    );
  }

  /**
   * @param {Game} game
   * @param {number} strayed As for the ruler.
   */
  show({ trail, state }, strayed) {
    this.trail.setAttribute("d", `M${trail.map((each) => this.points[each]).join("L")}h0`);
    this.strayed.setAttribute("d", strayed < 0 ? "" : `M${this.points[trail[strayed]]}h0`);
    this.marker.setAttribute("transform", `translate(${this.points[state]})`);
  }
}
