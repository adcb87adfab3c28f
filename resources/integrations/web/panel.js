/** One game's part of the page. */
export class Panel {
  /** @param {string} id */
  constructor(id) {
    this.section = /** @type {HTMLElement} */ (document.getElementById(id));
    this.canvas = this.section.getElementsByTagName("canvas")[0];
  }

  /** @returns {CanvasRenderingContext2D} */
  pen() {
    return /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d"));
  }

  /** @param {string} text */
  name(text) {
    this.section.getElementsByTagName("h2")[0].textContent = text;
  }

  /** @param {string} text */
  say(text) {
    this.section.getElementsByTagName("output")[0].textContent = text;
  }

  /** @param {string} name @param {() => void} handle @returns {HTMLButtonElement} */
  onButton(name, handle) {
    const button = /** @type {HTMLButtonElement} */ (this.section.querySelector(`button[name=${name}]`));
    button.onclick = () => {
      // The next Space is the game's.
      button.blur();
      handle();
    };
    return button;
  }

  /** @param {(x: number, y: number, event: PointerEvent) => void} handle Gets pixels of the canvas. */
  onPress(handle) {
    this.canvas.addEventListener("pointerdown", (event) => {
      const scale = this.canvas.width / this.canvas.clientWidth;
      handle(event.offsetX * scale, event.offsetY * scale, event);
    });
  }
}

/** @param {(milliseconds: number) => void} draw */
export function everyFrame(draw) {
  requestAnimationFrame((time) => {
    draw(time);
    everyFrame(draw);
  });
}

/** @param {string} path @returns {Promise<Response>} */
export async function fetchFile(path) {
  const response = await fetch(path);
  if (!response.ok) {
    throw new Error(`${path}: ${response.statusText}`);
  }
  return response;
}

/** @param {string} path @returns {Promise<string>} */
export async function fetchText(path) {
  return (await fetchFile(path)).text();
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {{x: number, y: number}} at
 * @param {number} radius
 * @param {string} colour
 */
export function disc(pen, at, radius, colour) {
  pen.beginPath();
  pen.arc(at.x, at.y, radius, 0, 2 * Math.PI);
  pen.fillStyle = colour;
  pen.fill();
}
