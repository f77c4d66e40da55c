package dev.spriteatlas.runtime;

/** An atlas or bundle is missing, damaged or too new, or has no asset of the name asked for. */
public final class AssetException extends RuntimeException {
    private static final long serialVersionUID = 1;

    AssetException(String message) {
        super(message);
    }

    AssetException(String message, Throwable cause) {
        super(message, cause);
    }
}
