package dev.spriteatlas.assets.kinds;

import dev.spriteatlas.assets.work.AssetKind;
import dev.spriteatlas.assets.work.AssetWork;
import dev.spriteatlas.store.input.InputFile;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.files.Texts;
import dev.spriteatlas.support.names.Likeness;
import dev.spriteatlas.support.names.Names;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** A skin of libGDX is copied. A drawable that neither an atlas nor the skin has gets a warning. */
public final class SkinKind implements AssetKind {
    private static final long MOST_BYTES = 16 << 20;
    private static final int START_BYTES = 64;

    /** An object or a comment. libGDX takes a skin under any name. */
    private static final Pattern START = Pattern.compile("\\s*+(\\{|/[/*]|$)");

    /** The classes of Scene2D, by their full or their short names. Nothing says which fields of a game's own classes are drawables. */
    private static final Pattern STYLE = Pattern.compile(
            "(?:com\\.badlogic\\.gdx\\.scenes\\.scene2d\\.ui\\.\\w+\\$)?(?:(?:Text|Image|ImageText)?Button|CheckBox|Label|List|ProgressBar|ScrollPane|SelectBox|Slider|SplitPane|TextField|TextTooltip|Touchpad|Tree|Window)Style");

    private static final Pattern STYLE_KEY = Pattern.compile(STYLE.pattern() + "\"?\\s*:\\s*\\{");

    private static final Pattern NO_DRAWABLE =
            Pattern.compile("(?i).*(?:font|colou?r|style|parent|label|wrapWidth).*|.*Offset[XY]");

    @Override
    public boolean takes(InputFile file) throws IOException {
        return file.stamp().size() <= MOST_BYTES
                && START.matcher(Texts.skim(file.readStart(START_BYTES))).lookingAt()
                && STYLE_KEY
                        .matcher(Texts.skim(file.readStart((int) MOST_BYTES)))
                        .find()
                && (Set.of("json", "skin").contains(Names.extension(file.path())) || holdsStyles(file));
    }

    /** A script may start with a comment and mention a style too. */
    private static boolean holdsStyles(InputFile file) {
        try {
            return GdxJson.parse(Texts.skim(file.readAll(MOST_BYTES))).members().stream()
                    .anyMatch(type -> STYLE.matcher(type.key()).matches());
        } catch (FormatException noSkin) {
            return false;
        }
    }

    @Override
    public void bake(AssetWork work) throws IOException {
        work.copy();
        try {
            List<GdxJson> types =
                    GdxJson.parse(Texts.decode(work.file().readAll(MOST_BYTES))).members();
            Set<String> known = new TreeSet<>(work.spriteNames().inSkins());
            List<GdxJson> references = new ArrayList<>();
            for (GdxJson type : types) {
                for (GdxJson entry : type.members()) {
                    if (STYLE.matcher(type.key()).matches()) {
                        addDrawables(entry, references);
                    } else if (type.key().contains("Drawable") || type.key().contains("Patch")) {
                        known.add(entry.key());
                        entry.members().stream()
                                .filter(field -> field.key().matches("name|region"))
                                .forEach(references::add);
                    }
                }
            }
            for (GdxJson reference : work.spriteNames().inSkins().isEmpty() ? List.<GdxJson>of() : references) {
                warnIfUnknown(work, reference.line(), reference.text(), known);
            }
        } catch (FormatException e) {
            work.warn(
                    work.file(),
                    0,
                    "its names are not checked, since it cannot be read as a skin at "
                            + e.placeIn("line").replace(':', ' ') + ": " + e.getMessage());
        }
    }

    private static void addDrawables(GdxJson style, List<GdxJson> references) {
        for (GdxJson field : style.members()) {
            if (field.key().matches(".*Style|label")) {
                addDrawables(field, references);
            } else if (!NO_DRAWABLE.matcher(field.key()).matches()
                    && !field.text().matches("|null")) {
                references.add(field);
            }
        }
    }

    /** With no atlas at all, the game gets its sprites from elsewhere. */
    static void warnIfUnknown(AssetWork work, int line, String name, Set<String> known) {
        if (!known.isEmpty() && !known.contains(name)) {
            Optional<String> nearest = known.stream()
                    .filter(each -> each.endsWith("/" + name))
                    .findFirst()
                    .or(() -> Likeness.nearest(name, List.copyOf(known)));
            work.warn(
                    work.file(),
                    line,
                    "no atlas has the sprite \"" + name + "\""
                            + nearest.map(near -> "; the nearest name is " + near)
                                    .orElse(""));
        }
    }
}
