// Runs in the page. Gives what the browser makes of each image file: its frames, their times, and its passes.
export async function decodeAll(files) {
  const pictureOf = (image, width, height) => {
    const canvas = Object.assign(document.createElement('canvas'), { width, height });
    canvas.getContext('2d').drawImage(image, 0, 0, width, height);
    return canvas.toDataURL();
  };
  const types = { jpg: 'jpeg', svg: 'svg+xml' };
  const decoded = {};
  for (const file of files) {
    const extension = file.split('.').pop();
    const data = await (await fetch(file)).arrayBuffer();
    const type = `image/${types[extension] ?? extension}`;
    // A browser also applies a bare gamma, which the plugin leaves alone.
    const colorSpaceConversion = file.startsWith('wide') ? 'default' : 'none';
    const decoder = extension === 'svg' ? null : new ImageDecoder({ data, type, colorSpaceConversion });
    await decoder?.tracks.ready;
    await decoder?.completed;
    const track = decoder?.tracks.selectedTrack;
    const frames = [];
    if (track?.animated) {
      for (let frameIndex = 0; frameIndex < track.frameCount; frameIndex++) {
        const { image } = await decoder.decode({ frameIndex });
        // The decoder gives the stored time, and a page then shows one of 10 ms or less for 100.
        const ms = image.duration > 10_000 ? image.duration / 1000 : 100;
        frames.push({ picture: pictureOf(image, image.displayWidth, image.displayHeight), ms });
        image.close();
      }
    } else {
      const image = Object.assign(new Image(), { src: URL.createObjectURL(new Blob([data], { type })) });
      await image.decode();
      frames.push({ picture: pictureOf(image, image.naturalWidth, image.naturalHeight) });
    }
    decoded[file] = { frames, passes: Number.isFinite(track?.repetitionCount) ? track.repetitionCount + 1 : 0 };
  }
  return { decoded };
}
