// Draws the JSON export and plays the WAV export. The runtime flies the satellite and judges the button.
import { Music } from "./music.js";
import { disc, everyFrame, fetchText } from "./panel.js";

/** @typedef {Pick<import("playbench").Star, "x" | "y" | "radius" | "entryAngle" | "sweep" | "kind" | "pressBeat" | "launchBeat">} Star */
/** @typedef {{hash: string, stars: Star[]}} TrackExport */

const pixelsPerUnit = 52;
const starsAhead = 10;
const colours = { normal: "#56b4e9", gravity: "#e69f00", split: "#13b27c", blackHole: "#d582b6" };
const keys = new Set(["Space", "KeyF", "KeyJ"]);

/** @param {CanvasRenderingContext2D} pen @param {Star} star */
function drawStar(pen, star) {
  const entry = (star.entryAngle * Math.PI) / 180;
  const marker = entry + (star.sweep * Math.PI) / 180;
  pen.beginPath();
  pen.arc(star.x, star.y, star.radius, entry, marker, star.sweep < 0);
  pen.strokeStyle = colours[star.kind];
  pen.lineWidth = 0.05;
  pen.stroke();
  disc(pen, star, 0.16, colours[star.kind]);
  disc(pen, { x: star.x + star.radius * Math.cos(marker), y: star.y + star.radius * Math.sin(marker) }, 0.09, "#f0e442");
}

/**
 * A ring that closes at the moment to let go.
 * @param {CanvasRenderingContext2D} pen
 * @param {Star} star
 * @param {import("playbench").Satellite} satellite
 */
function drawHold(pen, star, { x, y, beat }) {
  const held = (beat - star.pressBeat) / (star.launchBeat - star.pressBeat);
  if (star.kind === "blackHole" && held > 0 && held < 1) {
    pen.beginPath();
    pen.arc(x, y, 0.35, 0, 2 * Math.PI * held);
    pen.strokeStyle = colours.blackHole;
    pen.stroke();
  }
}

/** @param {CanvasRenderingContext2D} pen @param {string} text */
function drawCaption(pen, text) {
  pen.resetTransform();
  pen.font = "36px system-ui, sans-serif";
  pen.textAlign = "center";
  pen.fillText(text, pen.canvas.width / 2, pen.canvas.height / 4);
}

/** @param {import("playbench").Score} score */
function gradeOf({ lastHit, lastGrade, lastError }) {
  const milliseconds = Math.round(1000 * Math.abs(lastError));
  const error = milliseconds === 0 ? "" : ` · ${milliseconds} ms ${lastError < 0 ? "early" : "late"}`;
  return lastHit < 0 ? "" : lastGrade + error;
}

/** @param {import("playbench").Score} score */
function resultOf({ points, accuracy, bestCombo }) {
  return `Finished · ${points} points · ${(100 * accuracy).toFixed(1)}% · best combo ${bestCombo}`;
}

/** @param {import("playbench").Playbench} playbench @param {import("./panel.js").Panel} panel */
export async function showTrack(playbench, panel) {
  /** @type {TrackExport} */
  const exported = JSON.parse(await fetchText("data/track.json"));
  const text = await fetchText("data/song.track.json");
  let track = playbench.loadTrack(text);
  /** @type {{title?: string, song?: {file?: string}}} */
  const { title, song } = JSON.parse(text);
  panel.name(title || song?.file?.split("/").pop() || "Track");
  const whole = track.copy();
  whole.finish();
  if (whole.hash() !== exported.hash) {
    throw new Error("track.json is not the export of song.track.json");
  }
  whole.release();

  panel.say("Loading the music…");
  const start = Math.min(0, track.summary().startTime);
  const music = await Music.load("data/music.wav", start);
  const pause = () => music.stopAt(music.timeAt(performance.now()));
  const pauseButton = panel.onButton("pause", pause);
  panel.onButton("restart", () => {
    track.release();
    track = playbench.loadTrack(text);
    music.stopAt(start);
    music.play();
  });
  document.addEventListener("visibilitychange", pause);
  /** @param {Event} event */
  const press = (event) => {
    if (!music.isPlaying) {
      music.play();
    } else if (music.countIn === 0) {
      track.pressButton(music.timeAt(event.timeStamp));
    }
  };
  /** @param {Event} event */
  const release = (event) => music.isPlaying && track.releaseButton(music.timeAt(event.timeStamp));
  panel.onPress((_x, _y, event) => press(event));
  panel.canvas.addEventListener("pointerup", release);
  addEventListener("keydown", (event) => {
    if (keys.has(event.code) && event.target === document.body) {
      // Space would scroll the page.
      event.preventDefault();
      event.repeat || press(event);
    } else if (event.code === "Escape") {
      pause();
    }
  });
  addEventListener("keyup", (event) => keys.has(event.code) && release(event));

  const pen = panel.pen();
  const camera = { x: 0, y: 0 };
  everyFrame((now) => {
    const time = music.timeAt(now);
    if (music.isPlaying) {
      track.advance(time);
    }
    const satellite = track.satellite(time);
    camera.x += (satellite.x - camera.x) * 0.05;
    camera.y += (satellite.y - camera.y) * 0.05;

    pen.resetTransform();
    pen.clearRect(0, 0, panel.canvas.width, panel.canvas.height);
    pen.setTransform(pixelsPerUnit, 0, 0, -pixelsPerUnit, panel.canvas.width / 2, panel.canvas.height / 2);
    pen.translate(-camera.x, -camera.y);
    exported.stars.slice(satellite.star, satellite.star + starsAhead).forEach((star, ahead) => {
      pen.globalAlpha = 1 - ahead / starsAhead;
      drawStar(pen, star);
    });
    pen.globalAlpha = 1;
    drawHold(pen, exported.stars[satellite.star], satellite);
    disc(pen, satellite, 0.13, "white");
    disc(pen, { x: satellite.twinX, y: satellite.twinY }, 0.13, "white");

    const score = track.score();
    drawCaption(pen, music.isPlaying ? String(music.countIn || gradeOf(score)) : "");
    const isOver = score.lastHit === track.summary().hitCount - 1;
    pauseButton.disabled = isOver || !music.isPlaying;
    const state = music.isPlaying || time === start ? "" : " · Paused: click the track to go on";
    panel.say(isOver ? resultOf(score) : `Star ${satellite.star} · ${score.points} points · combo ${score.combo}${state}`);
  });
}
