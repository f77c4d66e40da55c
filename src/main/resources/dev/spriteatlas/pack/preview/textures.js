// Has the GPU decode the first level of a KTX or KTX 2 file, as it would in the game.
/** @import { Page } from '#model' */

/** @type {Record<string, { extension: string, code: number }>} */
const FORMATS = {
  bc7: { extension: 'EXT_texture_compression_bptc', code: 0x8e8c },
  bc3: { extension: 'WEBGL_compressed_texture_s3tc', code: 0x83f3 },
  etc2: { extension: 'WEBGL_compressed_texture_etc', code: 0x9278 },
  astc: { extension: 'WEBGL_compressed_texture_astc', code: 0x93b0 },
};

const WHOLE_VIEW = `#version 300 es
  void main() { gl_Position = vec4(gl_VertexID == 1 ? 3 : -1, gl_VertexID == 2 ? 3 : -1, 0, 1); }`;

/** @param {boolean} premultiplied */
const copyingShader = (premultiplied) => `#version 300 es
  precision highp float;
  uniform sampler2D page;
  out vec4 colour;
  void main() {
    colour = texelFetch(page, ivec2(gl_FragCoord.x, float(textureSize(page, 0).y) - gl_FragCoord.y), 0);
    colour.rgb *= ${premultiplied ? '1.0' : 'colour.a'};
  }`;

/** @param {Uint8Array} file */
function firstLevel(file) {
  const header = new DataView(file.buffer);
  const number = (/** @type {number} */ offset) => header.getUint32(offset, true);
  const isVersion2 = String.fromCharCode(file[5]) === '2';
  const start = isVersion2 ? number(80) : 68 + number(60);
  return file.subarray(start, start + number(isVersion2 ? 88 : start - 4));
}

/** @param {Uint8Array} file @param {string} format @param {Page} page @param {boolean} premultiplied */
export function decodeTexture(file, format, page, premultiplied) {
  const canvas = new OffscreenCanvas(page.w, page.h);
  const gl = canvas.getContext('webgl2', { antialias: false });
  if (!gl?.getExtension(FORMATS[format].extension)) throw new Error(`This computer's graphics cannot show ${format}.`);
  gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
  gl.compressedTexImage2D(gl.TEXTURE_2D, 0, FORMATS[format].code, page.w, page.h, 0, firstLevel(file));

  const program = gl.createProgram();
  for (const { type, source } of [
    { type: gl.VERTEX_SHADER, source: WHOLE_VIEW },
    { type: gl.FRAGMENT_SHADER, source: copyingShader(premultiplied) },
  ]) {
    const shader = /** @type {WebGLShader} */ (gl.createShader(type));
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  gl.useProgram(program);
  gl.drawArrays(gl.TRIANGLES, 0, 3);
  if (gl.getError() !== gl.NO_ERROR || gl.drawingBufferWidth < page.w || gl.drawingBufferHeight < page.h) {
    throw new Error(`This computer's graphics cannot show a ${format} page of this size.`);
  }
  return canvas.transferToImageBitmap();
}
