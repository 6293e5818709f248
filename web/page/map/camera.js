/** The factor of one press of a key or a button. */
export const zoomStep = 1.4;

/** Which part of the map is on the canvas. On screen, north is up. */
export class Camera {
  x = 0;
  y = 0;
  /** Pixels for each unit. */
  scale = 0.5;
  width = 1;
  height = 1;

  /** @param {number[]} position @returns {[number, number]} */
  toScreen([x, y]) {
    return [
      this.width / 2 + (x - this.x) * this.scale,
      this.height / 2 - (y - this.y) * this.scale,
    ];
  }

  /** @param {number[]} point @returns {[number, number]} */
  toWorld([left, top]) {
    return [
      this.x + (left - this.width / 2) / this.scale,
      this.y - (top - this.height / 2) / this.scale,
    ];
  }

  /** @returns {[number, number]} */
  get middle() {
    return [this.width / 2, this.height / 2];
  }

  /** @param {number[]} point */
  sees([left, top], margin = 60) {
    return (
      left > -margin && top > -margin && left < this.width + margin && top < this.height + margin
    );
  }

  /** Moves the map with the hand, in pixels. @param {number} right @param {number} down */
  drag(right, down) {
    this.x -= right / this.scale;
    this.y += down / this.scale;
  }

  /** What is at `point` stays there. @param {number} factor @param {number[]} point */
  zoom(factor, point = this.middle) {
    const [x, y] = this.toWorld(point);
    this.scale = Math.min(Math.max(this.scale * factor, 0.005), 8);
    const [left, top] = this.toScreen([x, y]);
    this.drag(point[0] - left, point[1] - top);
  }

  /** @param {number[][]} positions At least one. */
  fit(positions) {
    const smallestView = 700;
    const [[west, east], [south, north]] = [0, 1].map((axis) => rangeOf(positions, axis));
    this.x = (west + east) / 2;
    this.y = (south + north) / 2;
    this.scale =
      0.82 *
      Math.min(
        this.width / Math.max(east - west, smallestView),
        this.height / Math.max(north - south, smallestView),
      );
  }
}

/** @param {number[][]} positions @param {number} axis @returns {[number, number]} */
export function rangeOf(positions, axis) {
  let [least, most] = [Infinity, -Infinity];
  for (const position of positions) {
    least = Math.min(least, position[axis]);
    most = Math.max(most, position[axis]);
  }
  return [least, most];
}
