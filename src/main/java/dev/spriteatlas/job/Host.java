package dev.spriteatlas.job;

import dev.spriteatlas.support.diagnostics.BuildLog;
import dev.spriteatlas.support.process.Libraries;
import java.time.Clock;

/**
 * What the program around a job provides.
 *
 * @param heap the bytes that a bake may count on
 * @param draft whether someone is waiting to see a save, so that slow encoders use their least effort
 * @param clock tells which files were saved too recently for their stamps to be trusted
 */
public record Host(BuildLog log, Libraries libraries, long heap, boolean draft, Clock clock) {}
