// Draws a level and its ink with WebGL 2 and ink.glsl.
const vertexShader = `#version 300 es
uniform mat4 view;
in vec3 position, normal;
in vec4 tangent;
in vec2 uv;
out vec3 place, facing;
out vec4 along;
out vec2 inkUv;
void main() {
    place = position, facing = normal, along = tangent, inkUv = uv;
    gl_Position = view * vec4(position, 1.0);
}`;

/** @param {string} ink The text of ink.glsl. */
const fragmentShader = (ink) => `#version 300 es
precision highp float;
${ink}
uniform sampler2D inkPage;
uniform InkStyle look;
uniform vec3 eye;
in vec3 place, facing;
in vec4 along;
in vec2 inkUv;
out vec4 colour;
void main() {
    InkFilm film = sampleInk(inkPage, inkUv, normalize(facing), along, look);
    colour = vec4(pow(litInk(film, vec3(0.42), normalize(facing), place, eye), vec3(1.0 / 2.2)), 1.0);
}`;

/** @param {WebGL2RenderingContext} gl @param {string} ink @returns {WebGLProgram} */
function useProgram(gl, ink) {
  const program = /** @type {WebGLProgram} */ (gl.createProgram());
  for (const [type, source] of new Map([[gl.VERTEX_SHADER, vertexShader], [gl.FRAGMENT_SHADER, fragmentShader(ink)]])) {
    const shader = /** @type {WebGLShader} */ (gl.createShader(type));
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    if (!gl.getShaderParameter(shader, gl.COMPILE_STATUS)) {
      throw new Error(gl.getShaderInfoLog(shader) ?? "Waiting for WebGL…");
    }
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  gl.useProgram(program);
  return program;
}

/**
 * @param {WebGL2RenderingContext} gl
 * @param {WebGLProgram} program
 * @param {import("playbench").PageMesh} mesh
 * @param {number} size
 */
function makePage(gl, program, mesh, size) {
  const page = { vertices: gl.createVertexArray(), texture: gl.createTexture(), count: mesh.count };
  gl.bindVertexArray(page.vertices);
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  gl.bufferData(gl.ARRAY_BUFFER, mesh.vertices, gl.STATIC_DRAW);
  for (const [name, floats] of /** @type {const} */ ([["position", 3], ["normal", 3], ["tangent", 4], ["uv", 2]])) {
    const attribute = gl.getAttribLocation(program, name);
    gl.enableVertexAttribArray(attribute);
    gl.vertexAttribPointer(attribute, floats, gl.FLOAT, false, mesh.stride, mesh.offsets[name]);
  }
  gl.bindTexture(gl.TEXTURE_2D, page.texture);
  gl.texStorage2D(gl.TEXTURE_2D, 1, gl.RGBA8, size, size);
  return page;
}

/**
 * @param {WebGL2RenderingContext} gl
 * @param {string} shader The text of ink.glsl.
 * @param {import("playbench").Splat} arena
 * @param {{eye: DOMPoint, matrix: DOMMatrix}} view
 * @returns {() => void} Uploads the new ink, and draws.
 */
export function inkRenderer(gl, shader, arena, { eye, matrix }) {
  const level = arena.level();
  const program = useProgram(gl, shader);
  const pages = Array.from({ length: level.pageCount }, (_, i) => makePage(gl, program, arena.mesh(i), level.pageSize));
  const uniform = (/** @type {string} */ name) => gl.getUniformLocation(program, name);
  gl.uniformMatrix4fv(uniform("view"), false, matrix.toFloat32Array());
  gl.uniform3f(uniform("eye"), eye.x, eye.y, eye.z);
  gl.uniform3fv(uniform("look.teams"), [0.95, 0.3, 0.01, 0.03, 0.3, 0.9, 0.9, 0.1, 0.4, 0.02, 0.6, 0.2]);
  gl.uniform1f(uniform("look.pageSize"), level.pageSize);
  gl.uniform1f(uniform("look.rim"), Number(level.hasDriedRim));
  gl.enable(gl.DEPTH_TEST);
  gl.enable(gl.CULL_FACE);

  return () => {
    for (const ink of arena.changes()) {
      gl.bindTexture(gl.TEXTURE_2D, pages[ink.page].texture);
      gl.texSubImage2D(gl.TEXTURE_2D, 0, ink.x, ink.y, ink.width, ink.height, gl.RGBA, gl.UNSIGNED_BYTE, ink.pixels);
    }
    gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
    for (const page of pages) {
      gl.bindTexture(gl.TEXTURE_2D, page.texture);
      gl.bindVertexArray(page.vertices);
      gl.drawArrays(gl.TRIANGLES, 0, page.count);
    }
  };
}
