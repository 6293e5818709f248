import { rangeOf } from "./camera.js";

/** @typedef {import("./camera.js").Camera} Camera */
/** @typedef {Plan["floors"][number]} Corners */

const shades = 12;

/** The height of a convex polygon at a point, or NaN beside it. @param {Corners} corners @param {number[]} point */
function heightIn(corners, [x, y]) {
  const [x0, y0, z0] = corners[0];
  for (let index = 2; index < corners.length; ++index) {
    const [[x1, y1, z1], [x2, y2, z2]] = [corners[index - 1], corners[index]];
    const area = (x1 - x0) * (y2 - y0) - (x2 - x0) * (y1 - y0);
    const first = ((x - x0) * (y2 - y0) - (x2 - x0) * (y - y0)) / area;
    const second = ((x1 - x0) * (y - y0) - (x - x0) * (y1 - y0)) / area;
    if (first >= 0 && second >= 0 && first + second <= 1) {
      return z0 + first * (z1 - z0) + second * (z2 - z0);
    }
  }
  return NaN;
}

/** A map's floor plan, cut at a chosen height. Without floors it is the endless plain. */
export class Floor {
  /** @type {{area: Path2D, rim: Path2D}[]} From the lowest up. */
  #layers = [];
  /** @type {Corners[]} */
  #shown = [];
  #picture = document.createElement("canvas");
  #pictured = "";
  ceiling = Infinity;

  /** @param {Plan} plan */
  constructor(plan) {
    this.plan = plan;
    this.corners = plan.floors.flat();
    this.heights = rangeOf(this.corners, 2);
    this.cutAt(Infinity);
  }

  get isPlain() {
    return this.corners.length === 0;
  }

  /** Leaves out all that lies above. @param {number} ceiling */
  cutAt(ceiling) {
    const [lowest, highest] = this.heights;
    this.ceiling = ceiling;
    this.#shown = this.plan.floors.filter((corners) => rangeOf(corners, 2)[0] <= ceiling);
    this.#layers = Array.from({ length: shades }, () => ({
      area: new Path2D(),
      rim: new Path2D(),
    }));
    for (const corners of this.#shown) {
      const { area, rim } =
        this.#layers[
          Math.floor(((rangeOf(corners, 2)[0] - lowest) / (highest - lowest + 1)) * shades)
        ];
      area.moveTo(corners[0][0], corners[0][1]);
      corners.forEach(([x, y, , ends], index) => {
        const [nextX, nextY] = corners[(index + 1) % corners.length];
        area.lineTo(nextX, nextY);
        if (ends) {
          rim.moveTo(x, y);
          rim.lineTo(nextX, nextY);
        }
      });
    }
  }

  /**
   * The height of the floor at a point, if there is one: of several, the one that is seen.
   * @param {number[]} point @param {number} [near] Asks for the one nearest to this height instead.
   */
  heightAt(point, near = this.heights[1]) {
    const heights = this.#shown.map((corners) => heightIn(corners, point)).filter(Number.isFinite);
    const byDistance = heights.sort(
      (first, second) => Math.abs(first - near) - Math.abs(second - near),
    );
    return this.isPlain ? 0 : byDistance.at(0);
  }

  /** It is drawn anew only when the view has changed. @param {CanvasRenderingContext2D} pen @param {Camera} camera */
  draw(pen, camera) {
    const view = JSON.stringify([camera, this.ceiling, pen.canvas.width]);
    if (view !== this.#pictured) {
      this.#pictured = view;
      this.#picture.width = pen.canvas.width;
      this.#picture.height = pen.canvas.height;
      this.#paint(/** @type {CanvasRenderingContext2D} */ (this.#picture.getContext("2d")), camera);
    }
    pen.drawImage(this.#picture, 0, 0, camera.width, camera.height);
  }

  /** @param {CanvasRenderingContext2D} pen @param {Camera} camera */
  #paint(pen, camera) {
    pen.scale(pen.canvas.width / camera.width, pen.canvas.height / camera.height);
    pen.fillStyle = "#11141b";
    pen.fillRect(0, 0, camera.width, camera.height);
    pen.transform(camera.scale, 0, 0, -camera.scale, ...camera.toScreen([0, 0]));
    pen.lineWidth = 1 / camera.scale;
    if (this.isPlain) {
      paintGrid(pen, camera);
    }
    this.#layers.forEach(({ area, rim }, shade) => {
      pen.fillStyle = `hsl(222 20% ${17 + shade * 2}%)`;
      pen.strokeStyle = `hsl(220 24% ${40 + shade * 2.5}%)`;
      pen.fill(area);
      pen.stroke(rim);
    });
    pen.fillStyle = "#69748c";
    for (const [west, south, east, north] of this.plan.walls) {
      pen.fillRect(
        west,
        south,
        Math.max(east - west, pen.lineWidth),
        Math.max(north - south, pen.lineWidth),
      );
    }
  }
}

/** @param {CanvasRenderingContext2D} pen @param {Camera} camera */
function paintGrid(pen, camera) {
  const spacing = 2 ** Math.ceil(Math.log2(48 / camera.scale));
  const [west, north] = camera.toWorld([0, 0]);
  const [east, south] = camera.toWorld([camera.width, camera.height]);
  pen.fillStyle = "#1d2330";
  for (let x = Math.ceil(west / spacing) * spacing; x < east; x += spacing) {
    pen.fillRect(x, south, pen.lineWidth, north - south);
  }
  for (let y = Math.ceil(south / spacing) * spacing; y < north; y += spacing) {
    pen.fillRect(west, y, east - west, pen.lineWidth);
  }
}
