package dev.spriteatlas.bake;

import dev.spriteatlas.model.Box;
import dev.spriteatlas.model.Rotation;

/** A piece on a page. The box is its slot, padding included. */
record PlacedPiece(Piece piece, Box slot, Rotation rotation) {}
