package dev.spriteatlas.pack.plan;

import static dev.spriteatlas.options.PackOptions.ALGORITHM;
import static dev.spriteatlas.options.PackOptions.COMPRESSION;
import static dev.spriteatlas.options.PackOptions.MAX_PAGES;

import dev.spriteatlas.graphics.atlas.Animation;
import dev.spriteatlas.graphics.atlas.LayoutDemands;
import dev.spriteatlas.graphics.atlas.Sprite;
import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.geometry.Rotation;
import dev.spriteatlas.graphics.geometry.Size;
import dev.spriteatlas.graphics.layout.Algorithm;
import dev.spriteatlas.graphics.layout.CompressibleLayout;
import dev.spriteatlas.graphics.layout.GroupsTooLargeException;
import dev.spriteatlas.graphics.layout.KeptLayout;
import dev.spriteatlas.graphics.layout.PageLayout;
import dev.spriteatlas.graphics.layout.PageRules;
import dev.spriteatlas.graphics.layout.Placement;
import dev.spriteatlas.graphics.layout.Slot;
import dev.spriteatlas.options.Compression;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.pack.name.Catalog;
import dev.spriteatlas.pack.name.NamedSprite;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.names.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntUnaryOperator;

/** Gives each sprite a slot, merging where asked, and has the slots laid out. */
public final class Planner {
    private final Options options;
    private final Catalog catalog;
    private final List<NamedSprite> sprites;
    private final LayoutDemands demands;
    private final Optional<OldLayout> old;
    private final SlotMaker maker;
    private final Findings.Builder findings = new Findings.Builder();
    private final LayoutProblems problems;

    private Planner(Catalog catalog, Options options, LayoutDemands demands, Optional<OldLayout> old) {
        this.old = old;
        this.options = options;
        this.catalog = catalog;
        this.sprites = catalog.sprites();
        this.demands = demands;
        this.maker = new SlotMaker(sprites, options, PageGroup.allOf(sprites, options));
        this.problems = new LayoutProblems(options, maker, findings);
    }

    public static Plan layOut(Catalog catalog, Options options, LayoutDemands demands, Optional<OldLayout> old) {
        return new Planner(catalog, options, demands, old).layOut();
    }

    private Plan layOut() {
        problems.oversized(maker.oversized());
        List<Animation> parted = demands.animationsOnOnePage() ? SpriteGroups.acrossPageGroups(catalog) : List.of();
        parted.stream()
                .filter(animation -> !animation.isOfNumberedFiles())
                .forEach(problems::animationAcrossPageGroups);
        if (old.isPresent()
                && !old.get().isDraft()
                && !sprites.isEmpty()
                && !old.get().sharesANameWith(sprites)) {
            findings.problem(
                    KeptManifests.UNUSABLE,
                    old.get().shownAs(),
                    "belongs to another atlas: it has none of these sprites");
        }
        return findings.hasProblems()
                ? failed()
                : layOut(catalog.without(
                        each -> parted.contains(each.animation()) || liesApartInTheRelease(each.animation())));
    }

    /** Numbered files that may be no animation are not worth moving sprites that players already have. */
    private boolean liesApartInTheRelease(Animation animation) {
        return old.isPresent()
                && !old.get().isDraft()
                && animation.isOfNumberedFiles()
                && animation.frames().stream()
                                .map(frame -> old.get().manifest().sprites().get(frame.sprite()))
                                .filter(Objects::nonNull)
                                .map(Sprite::page)
                                .distinct()
                                .count()
                        > 1;
    }

    /** The catalog has the animations that should each stay on one page. */
    private Plan layOut(Catalog together) {
        try {
            return layOut(together, true);
        } catch (GroupsTooLargeException chained) {
            // A frame that animations share, such as a blank one, may be all that ties them to one page.
            try {
                return layOut(together, false);
            } catch (GroupsTooLargeException e) {
                Catalog fewer = SpriteGroups.withoutByProducts(together, e.groups());
                if (fewer.animations().size() < together.animations().size()) {
                    return layOut(fewer);
                }
                problems.animationsTooLarge(together, e.groups());
                return failed();
            }
        }
    }

    private Optional<SpriteGroups> groups(Catalog together) {
        return demands.animationsOnOnePage() ? Optional.of(SpriteGroups.ofAnimations(together)) : Optional.empty();
    }

    private Plan failed() {
        return new Plan(List.of(), List.of(), List.of(), List.of(), 0, findings.build());
    }

    /** With {@code keepLayout} too it starts with a fresh layout, so that the summary can say what that would save. */
    private Plan layOut(Catalog together, boolean mergeAcrossGroups) throws GroupsTooLargeException {
        SlotMaker.Slots slots = maker.slots(groups(together), mergeAcrossGroups);
        List<PageLayout> fresh = new ArrayList<>();
        long freshArea = 0;
        for (List<Slot> pageGroup : slots.byPageGroup()) {
            PageRules rules = maker.groupOf(sprites.get(pageGroup.get(0).id())).rules();
            for (PageLayout page : layOutAfresh(pageGroup, rules)) {
                fresh.add(page);
                freshArea += page.area();
            }
        }
        if (fresh.size() > options.get(MAX_PAGES).orElse(Integer.MAX_VALUE)
                && old.isEmpty()
                && demands.animationsOnOnePage()
                && together.animations().stream().anyMatch(Animation::isOfNumberedFiles)) {
            return layOut(together.without(each -> each.animation().isOfNumberedFiles()));
        }
        if (old.isEmpty()) {
            return plan(fresh, slots.slotOf(), freshArea);
        }
        List<Size> oldPages = old.get().manifest().pages().stream()
                .map(page -> new Size(page.width(), page.height()))
                .toList();
        KeptLayout.Result kept = KeptLayout.layOut(
                maker.requests(groups(together), old.get()),
                oldPages,
                name -> maker.group(name).rules(),
                this::layOutAfresh);
        if (!old.get().isDraft()) {
            problems.placesGivenUp(old.get(), kept, sprites);
        } else if (kept.pages().size() > options.get(MAX_PAGES).orElse(Integer.MAX_VALUE)) {
            return plan(fresh, slots.slotOf(), freshArea);
        }
        return plan(kept.pages(), id -> id, freshArea);
    }

    /** Placements that follow each other at one spot are one slot. */
    private Plan plan(List<PageLayout> layouts, IntUnaryOperator slotOf, long freshArea) {
        if (layouts.size() > options.get(MAX_PAGES).orElse(Integer.MAX_VALUE)) {
            problems.tooManyPages(layouts.size());
            return failed();
        }
        List<PagePlan> pages = new ArrayList<>();
        FilledSlot[] filledById = new FilledSlot[sprites.size()];
        int[] pageById = new int[sprites.size()];
        for (PageLayout layout : layouts) {
            List<FilledSlot> filled = new ArrayList<>();
            Placement before = null;
            for (Placement placement : layout.placements()) {
                if (before == null || before.x() != placement.x() || before.y() != placement.y()) {
                    filled.add(fill(placement));
                }
                filledById[placement.slot().id()] = filled.get(filled.size() - 1);
                pageById[placement.slot().id()] = pages.size();
                before = placement;
            }
            pages.add(new PagePlan(
                    layout.width(),
                    layout.height(),
                    List.copyOf(filled),
                    maker.groupOf(layout).options()));
        }
        List<FilledSlot> slots = new ArrayList<>(sprites.size());
        for (int i = 0; i < sprites.size(); i++) {
            slots.add(filledById[slotOf.applyAsInt(i)]);
        }
        MergedArt mergedArt = new MergedArt(slots);
        List<Sprite> placed = new ArrayList<>(sprites.size());
        for (int i = 0; i < sprites.size(); i++) {
            placed.add(place(sprites.get(i), pageById[slotOf.applyAsInt(i)], slots.get(i), mergedArt));
        }
        return new Plan(
                List.copyOf(pages),
                List.copyOf(placed),
                catalog.animations(),
                catalog.data(),
                freshArea,
                findings.build());
    }

    private List<PageLayout> layOutAfresh(List<Slot> slots, PageRules sizes) throws GroupsTooLargeException {
        Algorithm algorithm = options.get(ALGORITHM);
        if (algorithm != Algorithm.TIGHT || options.get(COMPRESSION) != Compression.SMALL) {
            return algorithm.layOut(slots, sizes);
        }
        return CompressibleLayout.layOut(
                slots, slot -> Names.folder(sprites.get(slot.id()).name()), sizes);
    }

    private FilledSlot fill(Placement placement) {
        NamedSprite sprite = sprites.get(placement.slot().id());
        PageGroup group = maker.groupOf(sprite);
        int padding = group.padding();
        int width = sprite.content().width() + 2 * padding;
        int height = sprite.content().height() + 2 * padding;
        int shift = padding - group.inset();
        boolean turned = placement.rotated();
        Box box =
                new Box(placement.x() - shift, placement.y() - shift, turned ? height : width, turned ? width : height);
        return new FilledSlot(sprite, SlotBorder.of(sprite), box, turned ? demands.rotation() : Rotation.NONE);
    }

    private Sprite place(NamedSprite sprite, int page, FilledSlot slot, MergedArt mergedArt) {
        int padding = maker.groupOf(sprite).padding();
        return new Sprite(
                sprite.name(),
                sprite.shape(),
                page,
                slot.box().x() + padding,
                slot.box().y() + padding,
                slot.rotation(),
                mergedArt.of(slot));
    }
}
