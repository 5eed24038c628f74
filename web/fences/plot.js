// A search's score against time.

import { FONT, liveCanvas } from "../lib/canvas.js";
import { grouped } from "../lib/numbers.js";

/** @typedef {[seconds: number, satisfied: number]} Sample */

/** The share of the time whose scores may fall below the plot. */
const EARLY = 0.03;

const PAD = { left: 46, right: 14, top: 10, bottom: 22 };

/** A round step that cuts a span into at most four. @param {number} span */
function roundStep(span) {
  const power = 10 ** Math.floor(Math.log10(span / 4));
  return power * ([1, 2, 5].find((step) => step * power * 4 >= span) ?? 10);
}

export function plot() {
  /** @type {Sample[]} */
  let samples = [];
  let span = 1;

  const { canvas, repaint } = liveCanvas({ class: "plot", role: "img" }, ({ pen, width, height, colour }) => {
    // The earliest loops are so far below the rest that they would flatten them.
    const [first, best] = [
      samples.find(([seconds]) => seconds >= EARLY * span)?.[1] ?? samples[0]?.[1] ?? 0,
      samples.at(-1)?.[1] ?? 0,
    ];
    const rise = roundStep(Math.max(best - first, 4));
    const [low, high] = [Math.floor(first / rise) * rise, (Math.floor(best / rise) + 1) * rise];
    /** @param {number} seconds */
    const x = (seconds) => PAD.left + (seconds / span) * (width - PAD.left - PAD.right);
    /** @param {number} score */
    const y = (score) => PAD.top + Math.min(1, (high - score) / (high - low)) * (height - PAD.top - PAD.bottom);

    Object.assign(pen, { font: `11px ${FONT}`, textAlign: "right", textBaseline: "middle" });
    for (let score = low; score <= high; score += rise) {
      pen.fillStyle = colour("rule");
      pen.fillRect(x(0), Math.round(y(score)), x(span) - x(0), 1);
      pen.fillStyle = colour("faint");
      if (samples.length > 0) pen.fillText(grouped(score), PAD.left - 6, y(score));
    }
    pen.textAlign = "center";
    for (let nth = 0, step = roundStep(span); nth * step <= span; nth++) {
      pen.fillText(`${grouped(nth * step)} s`, x(nth * step), height - 7);
    }

    Object.assign(pen, { strokeStyle: colour("accent"), lineWidth: 2, lineJoin: "round" });
    pen.beginPath();
    samples.forEach(([seconds, score], nth) => {
      if (nth > 0) pen.lineTo(x(seconds), y(samples[nth - 1][1]));
      pen.lineTo(x(seconds), y(score));
    });
    pen.stroke();
  });

  /** @param {Sample[]} shown In order of time. */
  function show(shown) {
    const [seconds, best] = shown.at(-1) ?? [];
    [samples, span] = [shown, Math.max(seconds ?? 0, 1)];
    const course =
      seconds === undefined ? "no search yet" : `from ${shown[0][1]} to ${best} in ${seconds.toFixed(1)} s`;
    canvas.ariaLabel = `Clues met against time: ${course}`;
    repaint();
  }
  return { element: canvas, show };
}
