package dev.spriteatlas.runtime;

/**
 * Thrown when an atlas or bundle is missing, is damaged, has a format that is too new for this reader, or does not hold
 * the name that was asked for.
 */
public final class AssetException extends RuntimeException {
    private static final long serialVersionUID = 1;

    AssetException(String message) {
        super(message);
    }

    AssetException(String message, Throwable cause) {
        super(message, cause);
    }
}
