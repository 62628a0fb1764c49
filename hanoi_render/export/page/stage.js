// Shows the drawing of any instant in SVG, by blending the stored rows of each shape.
/* exported Stage, firstWhere, still */

/**
 * @typedef {[font: number, text: string, xs: number[]]} Span
 * @typedef {[points: number, colours: number, way: string][]} Plan Of an artwork's patches.
 * @typedef {["text", Span[]] | ["box", boolean] | ["strokes"] | ["polygon"] | ["bitmap", string]
 *   | ["artwork", Plan]} Kind
 * @typedef {[kind: number, first: number, more: number, gaps: number[], ...columns: (number | number[])[]]} Track
 *   As tracks.py packs it. forms.py lists the columns.
 * @typedef {[kind: number, ...row: number[]][]} Still Shapes that don't change, in paint order.
 * @typedef {object} Tables
 * @property {{text: number, factor: number, opacity: number, point: number}} units What stands for 1 in each.
 * @property {Kind[]} kinds
 * @property {[lengths: number[], steps: number[]][]} outlines
 * @property {number[][]} artworks
 * @property {[number, number][]} pairs Of artworks that are blended.
 * @typedef {Tables & {intervals: number[], tracks: Track[]}} Drawings
 *   The milliseconds before each sample, and the tracks in paint order.
 */

/**
 * The first index below `count` from which on the test holds, or else the last index.
 * @param {number} count
 * @param {(index: number) => boolean} test
 */
function firstWhere(count, test) {
  let [low, high] = [0, count - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (test(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** @param {number[]} steps */
function runningSums(steps, sum = 0) {
  return steps.map((step) => (sum += step));
}

/**
 * @param {string} name
 * @param {Record<string, string | number>} attributes
 */
function svgElement(name, attributes = {}) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
  return element;
}

/**
 * @param {number[]} from
 * @param {number[]} to
 * @param {number} share
 */
function blend(from, to, share) {
  return from === to ? to : to.map((value, index) => from[index] + (value - from[index]) * share);
}

/** The paths and gradients of one artwork. */
class Patches {
  /**
   * @param {Element} group
   * @param {Plan} plan
   * @param {string} name That no other in the document has.
   */
  constructor(group, plan, name) {
    /** @type {number[]} */
    this.shown = [];
    this.patches = plan.map(([points, colours, way], number) => {
      const path = group.appendChild(svgElement("path"));
      if (colours === 1) return { points, path, stops: [] };
      const id = `${name}-${number}`;
      const kind = way === "outwards" ? "radialGradient" : "linearGradient";
      const gradient = group.appendChild(svgElement(kind, way === "down" ? { id, x2: 0, y2: 1 } : { id }));
      path.setAttribute("fill", `url(#${id})`);
      const stops = Array.from({ length: colours }, (_, index) =>
        gradient.appendChild(svgElement("stop", { offset: index / (colours - 1) })),
      );
      return { points, path, stops };
    });
  }

  /** @param {number[]} numbers As forms.py packs them. */
  show(numbers) {
    if (numbers === this.shown) return;
    this.shown = numbers;
    let next = 0;
    const take = (/** @type {number} */ count) => numbers.slice(next, (next += count));
    const colour = () => `rgb(${take(3).join(" ")}/${take(1)[0] / 255})`;
    for (const { points, path, stops } of this.patches) {
      path.setAttribute("d", `M${take(2).join(" ")}C${take(2 * points - 2).join(" ")}`);
      if (!stops.length) path.setAttribute("fill", colour());
      for (const stop of stops) stop.setAttribute("stop-color", colour());
    }
  }
}

/** One track, unpacked for as long as it is on screen. */
class Figure {
  /**
   * @param {Tables} drawings
   * @param {Track} track
   * @param {string} name
   */
  constructor(drawings, [kind, first, , gaps, ...columns], name) {
    this.drawings = drawings;
    this.kind = drawings.kinds[kind];
    this.gaps = gaps;
    this.changes = runningSums([gaps[0], ...gaps.slice(1).map(Math.abs)], first);
    this.columns = columns.map((column) =>
      typeof column === "number" ? column : runningSums(runningSums([0, ...column.slice(1)]), column[0]),
    );
    /** The row that is shown, with a fraction while it is blended. */
    this.shown = NaN;
    /** @type {Record<string, string | number>} */
    this.attributes = {};
    const names = { text: "text", box: "rect", strokes: "path", polygon: "path", bitmap: "image", artwork: "g" };
    this.element = svgElement(names[this.kind[0]]);
    this.patches = this.kind[0] === "artwork" ? new Patches(this.element, this.kind[1], name) : null;
    if (this.kind[0] === "text") {
      for (const [font, text, xs] of this.kind[1]) {
        const span = svgElement("tspan", { "font-family": `f${font}`, x: xs.join(" ") });
        this.element.appendChild(span).textContent = text;
      }
    }
  }

  /**
   * @param {number} sample
   * @param {number} share How much of the way from the sample before has been gone.
   */
  show(sample, share) {
    const { changes } = this;
    let index = firstWhere(changes.length, (each) => changes[each] >= sample);
    if (changes[index] > sample) index -= 1;
    const part = changes[index] === sample && index > 0 && this.gaps[index] > 0 ? share : 1;
    if (this.shown === index - 1 + part) return;
    this.shown = index - 1 + part;
    const to = this.row(index);
    const from = part < 1 ? this.row(index - 1) : to;
    this.patches?.show(blend(this.artwork(from), this.artwork(to), part));
    for (const [name, value] of Object.entries(this.look(from, to, part))) {
      if (this.attributes[name] !== value) this.element.setAttribute(name, String(value));
      this.attributes[name] = value;
    }
  }

  /** @param {number} index */
  row(index) {
    return this.columns.map((column) => (typeof column === "number" ? column : column[index]));
  }

  /** @param {number[]} row */
  artwork(row) {
    const { artworks, pairs, units } = this.drawings;
    const [share, , , pair] = row.slice(-4);
    return blend(artworks[pairs[pair][0]], artworks[pairs[pair][1]], Math.max(0, share) / units.factor);
  }

  /**
   * @param {number[]} from
   * @param {number[]} to
   * @param {number} share
   * @returns {Record<string, string | number>}
   */
  look(from, to, share) {
    const { units } = this.drawings;
    const [x, y, ...rest] = blend(from, to, share);
    const [alpha, red, green, blue, ...own] = rest.map((value) => Math.max(0, value));
    const [opacity, colour] = [alpha / units.opacity, `rgb(${red} ${green} ${blue})`];
    if (this.kind[0] === "text") {
      return { opacity, fill: colour, transform: `translate(${x} ${y}) scale(${own[0] / units.text})` };
    }
    if (this.kind[0] === "artwork") {
      const [cos, sin] = rest.slice(-3, -1).map((part) => part / units.factor / units.point);
      return { opacity, transform: `matrix(${cos} ${sin} ${-sin} ${cos} ${x} ${y})` };
    }
    if (this.kind[0] === "bitmap") {
      return { x, y, width: own[0], height: own[1], preserveAspectRatio: "none", href: this.kind[1] };
    }
    if (this.kind[0] === "box") {
      // A border lies inside its box, and SVG draws one astride the edge.
      const [outerWidth, outerHeight, radius, thickness, ...border] = own;
      const [width, height] = [outerWidth, outerHeight].map((side) => Math.max(0.01, side - thickness));
      return {
        opacity,
        x: x + thickness / 2,
        y: y + thickness / 2,
        width,
        height,
        rx: Math.max(0, Math.min(radius - thickness / 2, width / 2, height / 2)),
        fill: this.kind[1] ? colour : "none",
        stroke: `rgb(${border.join(" ")})`,
        "stroke-width": thickness,
      };
    }
    const path = { opacity, transform: `translate(${x} ${y})`, d: this.pathData(from, to, share) };
    if (this.kind[0] === "polygon") return { ...path, fill: colour };
    return { ...path, fill: "none", stroke: colour, "stroke-width": own[0] };
  }

  /**
   * Where one outline has more points than the other, as when a line grows, they come out of the last one.
   * @param {number[]} from
   * @param {number[]} to
   * @param {number} share
   */
  pathData(from, to, share) {
    const after = this.lines(to);
    const before = from === to ? after : this.lines(from);
    const lines = after.map((line, number) => {
      const old = before[number] ?? line.slice(0, 1);
      return Array.from({ length: Math.max(2, line.length, old.length) }, (_, index) => {
        const [a, b] = [old, line].map((points) => points[Math.min(index, points.length - 1)]);
        return [0, 1].map((axis) => (a[axis] + (b[axis] - a[axis]) * share).toFixed(1));
      });
    });
    return lines.map((points) => `M${points.join(" ")}`).join("");
  }

  /** @param {number[]} row */
  lines(row) {
    const [real, imaginary] = row.slice(-3, -1).map((part) => part / this.drawings.units.factor);
    const [lengths, steps] = this.drawings.outlines[row[row.length - 1]];
    let [x, y, next] = [0, 0, 0];
    return lengths.filter(Boolean).map((length) =>
      Array.from({ length }, () => {
        x += steps[next++];
        y += steps[next++];
        return [real * x - imaginary * y, imaginary * x + real * y];
      }),
    );
  }
}

/**
 * @param {Tables} tables
 * @param {Still} shapes
 */
function still(tables, shapes) {
  const group = svgElement("g");
  for (const [kind, ...row] of shapes) {
    const figure = new Figure(tables, [kind, 0, 0, [0], ...row], `still${Stage.count++}`);
    figure.show(0, 1);
    group.append(figure.element);
  }
  return group;
}

class Stage {
  static count = 0;

  /**
   * @param {Element} canvas It is emptied.
   * @param {Drawings} drawings
   */
  constructor(canvas, drawings) {
    canvas.replaceChildren();
    this.canvas = canvas;
    this.drawings = drawings;
    this.times = runningSums(drawings.intervals);
    this.name = `stage${Stage.count++}`;
    this.sample = NaN;
    /** @type {Map<Track, Figure>} */
    this.figures = new Map();
  }

  /** @param {number} time In milliseconds. */
  show(time) {
    const sample = firstWhere(this.times.length, (each) => this.times[each] >= time);
    if (sample !== this.sample) this.enter(sample);
    const share = Math.min(1, 1 - (this.times[sample] - time) / this.drawings.intervals[sample]);
    for (const figure of this.figures.values()) figure.show(sample, share);
  }

  /**
   * Removes and adds elements, so that those of this sample are there in paint order.
   * @param {number} sample
   */
  enter(sample) {
    const holds = (/** @type {Track} */ track) => track[1] <= sample && sample <= track[1] + track[2];
    for (const [track, figure] of this.figures) {
      if (holds(track)) continue;
      figure.element.remove();
      this.figures.delete(track);
    }
    let next = this.canvas.firstChild;
    for (const track of this.drawings.tracks.filter(holds)) {
      const known = this.figures.get(track);
      if (known) {
        next = known.element.nextSibling;
      } else {
        const figure = new Figure(this.drawings, track, `${this.name}-${this.drawings.tracks.indexOf(track)}`);
        this.figures.set(track, figure);
        this.canvas.insertBefore(figure.element, next);
      }
    }
    this.sample = sample;
  }
}
