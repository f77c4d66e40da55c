package dev.spriteatlas.cli.plugin.web;

import java.net.URI;
import java.net.URISyntaxException;

/** Turns the names of files into URLs. They are relative, so that a game works in any folder of its server. */
final class Urls {
    private Urls() {}

    static String of(String path) {
        try {
            return new URI(null, null, "/" + path, null).getRawPath().substring(1);
        } catch (URISyntaxException e) {
            throw new IllegalArgumentException("Any path can be quoted", e);
        }
    }
}
