// Shows an instant in the layout that suits the screen. Times are in milliseconds, and those of the first layout.
/* exported Viewport */

/**
 * @typedef {[left: number, top: number, width: number, height: number]} Place
 * @typedef {object} Segment As Drawings, but its tables are lists of numbers in those that all segments share.
 * @property {number} start
 * @property {Omit<Drawings, "units" | "kinds" | "outlines" | "artworks">} own
 * @property {number[]} kinds
 * @property {number[]} outlines
 * @property {number[]} artworks
 * @typedef {object} Layout
 * @property {[number, number]} size
 * @property {Segment[]} segments
 * @property {number[]} times Of the stops. Another shape of frame may give a motion another length.
 * @property {Record<number, Place[][]>} places By stop and choice: where in the picture it can be tapped.
 */

class Viewport {
  /**
   * @param {HTMLElement} svg
   * @param {Omit<Tables, "pairs">} tables
   * @param {Layout[]} layouts The wide one, and any tall one.
   * @param {() => void} reshaped
   */
  constructor(svg, tables, layouts, reshaped) {
    this.svg = svg;
    this.tables = tables;
    this.layouts = layouts;
    this.upright = matchMedia("(orientation: portrait)");
    // The inner <svg> cuts off what lies outside the canvas, when the window has another shape.
    this.canvas = svg.appendChild(svgElement("svg"));
    /** Over the picture, for the places that can be tapped. */
    this.spots = svg.appendChild(svgElement("g"));
    /** @type {{segment: Segment, stage: Stage} | null} */
    this.shown = null;
    this.layout = this.fit();
    this.upright.onchange = () => {
      this.layout = this.fit();
      reshaped();
    };
  }

  fit() {
    const layout = this.layouts[this.upright.matches ? this.layouts.length - 1 : 0];
    const [width, height] = layout.size;
    this.svg.setAttribute("viewBox", `0 0 ${width} ${height}`);
    this.svg.style.setProperty("--ratio", String(width / height));
    this.canvas.setAttribute("width", String(width));
    this.canvas.setAttribute("height", String(height));
    return layout;
  }

  /** @param {number} time */
  show(time) {
    const [ours, { times, segments }] = [this.layouts[0].times, this.layout];
    const step = firstWhere(ours.length, (each) => ours[each] >= time);
    const left = (ours[step] - time) / (ours[step] - (ours[step - 1] ?? 0));
    const there = times[step] - left * (times[step] - (times[step - 1] ?? 0));
    const segment = segments.findLast(({ start }) => start < there) ?? segments[0];
    if (this.shown?.segment !== segment) {
      const { units, kinds, outlines, artworks } = this.tables;
      const stage = new Stage(this.canvas, {
        ...segment.own,
        units,
        kinds: segment.kinds.map((number) => kinds[number]),
        outlines: segment.outlines.map((number) => outlines[number]),
        artworks: segment.artworks.map((number) => artworks[number]),
      });
      this.shown = { segment, stage };
    }
    this.shown.stage.show(there - segment.start);
  }
}
