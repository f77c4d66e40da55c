package dev.spriteatlas.pack.export;

import static dev.spriteatlas.options.PackOptions.FORMATS;
import static dev.spriteatlas.options.PackOptions.PAGE_FORMAT;
import static dev.spriteatlas.options.PackOptions.ROTATE;

import dev.spriteatlas.graphics.atlas.LayoutDemands;
import dev.spriteatlas.graphics.geometry.Rotation;
import dev.spriteatlas.options.Implied;
import dev.spriteatlas.options.OptionRule;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.options.PageFormat;
import dev.spriteatlas.pack.name.Catalog;
import dev.spriteatlas.pack.name.NamedAnimation;
import dev.spriteatlas.pack.name.NamedSprite;
import dev.spriteatlas.pack.source.Source;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Message;
import dev.spriteatlas.support.diagnostics.Term;
import dev.spriteatlas.support.hash.Digest;
import dev.spriteatlas.support.names.Names;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;

/** The export formats that one atlas asks for, and what they demand of it. */
public final class Exporters {

    private final List<ExportFormat> formats;

    private Exporters(List<ExportFormat> formats) {
        this.formats = formats;
    }

    public static Exporters chosen(Options options, ExporterRegistry registry) throws FormatException {
        List<String> ids = new ArrayList<>(options.get(FORMATS));
        if (Implied.hasLiveAtlas(options) && !ids.contains("libgdx")) {
            ids.add("libgdx");
        }
        return new Exporters(registry.find(ids));
    }

    List<ExportFormat> formats() {
        return formats;
    }

    /** Stands for the code of the exporters from other jars, so that a changed exporter bakes again. */
    public Digest code() {
        StringBuilder code = new StringBuilder();
        for (ExportFormat format : formats) {
            code.append(format.code());
        }
        return Digest.of(code.toString());
    }

    /** What all the chosen formats can draw. */
    public LayoutDemands demands() {
        Set<Rotation> rotations = EnumSet.noneOf(Rotation.class);
        boolean animationsOnOnePage = false;
        for (ExportFormat format : formats) {
            rotations.add(format.demands().rotation());
            animationsOnOnePage |= format.demands().animationsOnOnePage();
        }
        if (rotations.size() > 1) {
            return new LayoutDemands(Rotation.NONE, animationsOnOnePage);
        }
        return new LayoutDemands(
                rotations.isEmpty() ? Rotation.CW : rotations.iterator().next(), animationsOnOnePage);
    }

    /** The limits that the formats put on options. */
    public static OptionRule rule(ExporterRegistry registry) {
        return (option, options) -> {
            if (option == FORMATS) {
                chosen(options, registry);
            } else if (option == PAGE_FORMAT) {
                chosenIfValid(options, registry).checkPages(options.get(PAGE_FORMAT));
            } else if (option == ROTATE && options.get(ROTATE)) {
                chosenIfValid(options, registry).checkRotation();
            }
        };
    }

    /** A mistake in the formats is reported once, for their own option. */
    private static Exporters chosenIfValid(Options options, ExporterRegistry registry) {
        try {
            return chosen(options, registry);
        } catch (FormatException e) {
            return new Exporters(List.of());
        }
    }

    private void checkPages(PageFormat pages) throws FormatException {
        for (ExportFormat format : formats) {
            Optional<Message> refusal;
            try {
                refusal = format.refusePages(pages).map(Message::of);
            } catch (FormatException e) {
                refusal = Optional.of(e.reason());
            }
            if (refusal.isPresent()) {
                throw FormatException.of(
                        "is " + Names.of(pages) + ", but ", FORMATS, " has " + format.id() + ", which ", refusal.get());
            }
        }
    }

    private void checkRotation() throws FormatException {
        StringJoiner ids = new StringJoiner(" and ");
        for (ExportFormat format : formats) {
            if (format.demands().rotation() == Rotation.NONE) {
                throw new FormatException("is true, but the " + format.id() + " format cannot draw rotated sprites");
            }
            ids.add(format.id());
        }
        if (demands().rotation() == Rotation.NONE) {
            throw FormatException.of(
                    "is true, but the " + ids + " formats rotate in opposite directions; give each its own ",
                    Term.EXECUTION);
        }
    }

    /** Finds the names that a chosen format cannot carry. */
    public Findings checkNames(Catalog catalog) {
        Findings.Builder findings = new Findings.Builder();
        for (ExportFormat format : formats) {
            try {
                for (NamedSprite sprite : catalog.sprites()) {
                    checkName(format, sprite.name(), sprite.source(), findings);
                }
                for (NamedAnimation animation : catalog.namedAnimations()) {
                    checkName(format, animation.name(), animation.source(), findings);
                }
            } catch (FormatException e) {
                findings.problem(Export.FAILED, format.shownAs(), e.reason());
            }
        }
        return findings.build();
    }

    private static void checkName(ExportFormat format, String name, Source source, Findings.Builder findings)
            throws FormatException {
        Optional<String> refusal = format.refuseName(name);
        if (refusal.isPresent()) {
            findings.problem(Catalog.UNWRITABLE_NAME, source.mention(), "\"" + name + "\" " + refusal.get());
        }
    }
}
