package dev.spriteatlas.pack;

import dev.spriteatlas.support.diagnostics.BuildLog;
import dev.spriteatlas.support.process.Libraries;

/**
 * What the program around a bake provides.
 *
 * @param heap the bytes that a bake may count on
 * @param draft whether someone is waiting to see a save, so that slow encoders use their least effort
 */
public record Host(BuildLog log, Libraries libraries, long heap, boolean draft) {}
