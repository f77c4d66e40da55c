globalThis.readBase64 = (path) => require('node:fs').readFileSync(`target/classes/${path}`, 'base64');
require('./target/javascript/classes.js').main([], (failure) => {
  if (failure) throw failure;
});
