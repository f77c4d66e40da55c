package dev.spriteatlas.format.source.svg.style;

/** A property with its value, as in {@code fill: red}. */
record Declaration(String name, String value, boolean important) {
    boolean isVariable() {
        return name.startsWith("--");
    }
}
