package dev.spriteatlas.pack.encode;

import dev.spriteatlas.options.Options;

/**
 * One of the files that each page gets.
 *
 * @param suffix follows the page's name, as {@code .bc7.ktx2} does
 * @param options those that encoding reads, narrowed to what bears on this file
 */
record FileKind(String suffix, Options options) {}
