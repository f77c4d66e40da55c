package dev.spriteatlas.pack.plan;

import static dev.spriteatlas.options.PackOptions.ALGORITHM;
import static dev.spriteatlas.options.PackOptions.ATLAS_NAME;
import static dev.spriteatlas.options.PackOptions.EXCLUDES;
import static dev.spriteatlas.options.PackOptions.KEEP_LAYOUT;
import static dev.spriteatlas.options.PackOptions.MAX_HEIGHT;
import static dev.spriteatlas.options.PackOptions.MAX_PAGES;
import static dev.spriteatlas.options.PackOptions.MAX_WIDTH;
import static dev.spriteatlas.options.PackOptions.MERGE_DUPLICATES;
import static dev.spriteatlas.options.PackOptions.PADDING;
import static dev.spriteatlas.options.PackOptions.PAGE_GROUP;
import static dev.spriteatlas.options.PackOptions.TRIM;
import static dev.spriteatlas.options.PackOptions.WIDTH;

import dev.spriteatlas.graphics.atlas.Animation;
import dev.spriteatlas.graphics.atlas.Page;
import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.layout.KeptLayout;
import dev.spriteatlas.graphics.layout.PageRules;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.pack.name.Catalog;
import dev.spriteatlas.pack.name.NamedSprite;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.diagnostics.Limits;
import dev.spriteatlas.support.diagnostics.Message;
import dev.spriteatlas.support.diagnostics.ProblemKind;
import dev.spriteatlas.support.diagnostics.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Words for the ways in which layout fails. */
record LayoutProblems(Options options, SlotMaker maker, Findings.Builder findings) {

    void oversized(List<NamedSprite> sprites) {
        sprites.stream()
                .collect(Collectors.groupingBy(maker::groupOf, LinkedHashMap::new, Collectors.toList()))
                .forEach(this::oversized);
    }

    private void oversized(PageGroup group, List<NamedSprite> sprites) {
        PageRules rules = group.rules();
        int margin = 2 * group.padding();
        int widest = sprites.stream()
                .mapToInt(sprite -> sprite.content().width() + margin)
                .max()
                .orElseThrow();
        int tallest = sprites.stream()
                .mapToInt(sprite -> sprite.content().height() + margin)
                .max()
                .orElseThrow();
        List<Message> raises = new ArrayList<>();
        // A square page grows only when both sides may.
        boolean square = rules.extras().square();
        widest = square ? Math.max(widest, tallest) : widest;
        tallest = square ? widest : tallest;
        if (widest > rules.width()) {
            raises.add(
                    rules.fixedWidth()
                            ? Message.of(
                                    WIDTH,
                                    " to at least " + (widest - rules.extras().overhang()))
                            : Message.of(MAX_WIDTH, " to at least " + rules.sideFor(widest)));
        }
        if (tallest > rules.height()) {
            raises.add(
                    Message.of(raises.isEmpty() ? "" : " and ", MAX_HEIGHT, " to at least " + rules.sideFor(tallest)));
        }
        Message first = Math.max(widest, tallest) - rules.extras().overhang() > Limits.SIDE
                ? Message.of("Make them smaller (no page may pass " + Limits.SIDE + ")")
                : Message.of("Raise ", Message.of(raises.toArray()));
        String page =
                " too large for a " + pageSize(group) + " page" + named(group) + " (padding " + group.padding() + ")";
        ProblemKind kind = ProblemKind.of(
                "sprite is" + page,
                "sprites are" + page,
                first,
                margin > 0 ? Message.of(", lower ", PADDING, ",") : "",
                " or leave them out with ",
                EXCLUDES,
                ".");
        for (NamedSprite sprite : sprites) {
            Box content = sprite.content();
            findings.problem(
                    kind,
                    sprite.mention(),
                    Words.size(content.width(), content.height()) + " needs "
                            + Words.size(content.width() + margin, content.height() + margin));
        }
    }

    void animationAcrossPageGroups(Animation animation) {
        ProblemKind kind = ProblemKind.of(
                "animation has frames in several page groups",
                "animations have frames in several page groups",
                "The pixi format needs an animation on one page, so give all its frames one pageGroup.");
        findings.problem(
                kind, animation.name(), "has " + Words.count(animation.frames().size(), "frame"));
    }

    /** Takes groups as {@link SpriteGroups#ofAnimations} numbers them. */
    void animationsTooLarge(Catalog catalog, Set<Integer> tooLarge) {
        SpriteGroups groups = SpriteGroups.ofAnimations(catalog);
        Map<String, NamedSprite> overflowing = new HashMap<>();
        for (int i = 0; i < catalog.sprites().size(); i++) {
            if (tooLarge.contains(groups.of(i))) {
                overflowing.put(
                        catalog.sprites().get(i).name(), catalog.sprites().get(i));
            }
        }
        Set<String> named = new HashSet<>();
        for (Animation animation : catalog.animations()) {
            NamedSprite first = overflowing.get(animation.frames().get(0).sprite());
            // An Aseprite file's whole timeline sorts before its tags, and stands for them.
            if (first != null && named.add(first.source().shownAs())) {
                Box size = first.content();
                findings.problem(
                        tooLargeFor(maker.groupOf(first)),
                        animation.name(),
                        "has " + Words.count(animation.frames().size(), "frame") + ", the first of "
                                + Words.size(size.width(), size.height()) + " in "
                                + first.source().shownAs());
            }
        }
    }

    private static ProblemKind tooLargeFor(PageGroup group) {
        String page = " on one " + pageSize(group) + " page" + named(group) + ", as the pixi format needs";
        return ProblemKind.of(
                "animation does not fit" + page,
                "animations do not fit" + page,
                "Raise ",
                MAX_WIDTH,
                " or ",
                MAX_HEIGHT,
                ", turn on ",
                TRIM,
                ", or split each into shorter animations.");
    }

    void tooManyPages(int pages) {
        List<String> sizes = maker.sprites().stream()
                .map(sprite -> pageSize(maker.groupOf(sprite)))
                .distinct()
                .toList();
        ProblemKind kind = ProblemKind.of(
                "atlas is over its page budget",
                "atlases are over their page budgets",
                "Raise ",
                MAX_PAGES,
                " or the page size, or pack closer with ",
                ALGORITHM.setTo("tight"),
                ", ",
                TRIM,
                " and ",
                MERGE_DUPLICATES,
                options.get(KEEP_LAYOUT).isEmpty()
                        ? "."
                        : Message.of(". A layout without ", KEEP_LAYOUT, " may need fewer pages."));
        findings.problem(
                kind,
                options.get(ATLAS_NAME),
                "needs " + pages + " pages" + (sizes.size() == 1 ? " of up to " + sizes.get(0) : "") + "; ",
                MAX_PAGES,
                " is " + options.get(MAX_PAGES).orElseThrow());
    }

    void placesGivenUp(OldLayout old, KeptLayout.Result kept, List<NamedSprite> sprites) {
        IntStream ids = options.get(MERGE_DUPLICATES)
                ? kept.refused().stream()
                : IntStream.concat(kept.refused().stream(), kept.parted().stream());
        List<String> moved = ids.sorted().mapToObj(id -> sprites.get(id).name()).toList();
        List<Page> pages = old.manifest().pages();
        List<String> resized = IntStream.range(
                        0, Math.min(pages.size(), kept.pages().size()))
                .filter(i -> !maker.groupOf(kept.pages().get(i))
                        .rules()
                        .allows(pages.get(i).width(), pages.get(i).height()))
                .mapToObj(i -> pages.get(i).file())
                .toList();
        StringJoiner lost = new StringJoiner(", nor ");
        if (!moved.isEmpty()) {
            lost.add("the place of " + Words.count(moved.size(), "sprite") + " (" + Words.some(moved) + ")");
        }
        if (!resized.isEmpty()) {
            lost.add("the size of " + Words.some(resized));
        }
        if (lost.length() > 0) {
            findings.warn(
                    old.shownAs() + ": the present settings do not allow " + lost
                            + ", so the patch will be larger. Go back to the settings of that release, or start afresh without ",
                    KEEP_LAYOUT,
                    ".");
        }
    }

    private static String pageSize(PageGroup group) {
        return Words.size(group.rules().largestWidth(), group.rules().largestHeight());
    }

    private static String named(PageGroup group) {
        return group.options()
                .get(PAGE_GROUP)
                .map(name -> " of the page group \"" + name + "\"")
                .orElse("");
    }
}
