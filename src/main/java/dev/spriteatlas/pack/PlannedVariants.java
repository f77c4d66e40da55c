package dev.spriteatlas.pack;

import dev.spriteatlas.format.manifest.AtlasFiles;
import dev.spriteatlas.graphics.geometry.Scale;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.pack.draw.Drawing;
import dev.spriteatlas.pack.encode.EarlierPages;
import dev.spriteatlas.pack.encode.Encoded;
import dev.spriteatlas.pack.encode.EncodingTools;
import dev.spriteatlas.pack.encode.PageEncoder;
import dev.spriteatlas.pack.export.AtlasDescriber;
import dev.spriteatlas.pack.export.ExportStager;
import dev.spriteatlas.pack.export.Exported;
import dev.spriteatlas.pack.name.Catalog;
import dev.spriteatlas.pack.name.Catalogs;
import dev.spriteatlas.pack.plan.OldLayout;
import dev.spriteatlas.pack.plan.Plan;
import dev.spriteatlas.pack.plan.Planner;
import dev.spriteatlas.pack.read.PiecePixels;
import dev.spriteatlas.support.diagnostics.BadInputException;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.threads.MemoryBudget;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The variants of one bake, laid out and not yet drawn. */
record PlannedVariants(AtlasRequest request, List<PlannedVariants.Variant> variants) {
    record Variant(Scale scale, Catalog catalog, Plan plan, Optional<OldLayout> old) {}

    /** Finds all that can be known before the slow steps, so that one run names it together. */
    static PlannedVariants layOut(
            Catalogs catalogs, Map<Scale, OldLayout> old, AtlasRequest request, Findings.Builder findings) {
        List<Variant> variants = new ArrayList<>();
        catalogs.byVariant().forEach((scale, catalog) -> {
            Optional<OldLayout> kept = Optional.ofNullable(old.get(scale));
            Plan plan = Planner.layOut(
                    catalog, request.options(), request.exporters().demands(), kept);
            findings.add(request.exporters().checkNames(catalog))
                    .add(plan.findings())
                    .add(PageEncoder.check(plan, request.options()));
            variants.add(new Variant(scale, catalog, plan, kept));
        });
        return new PlannedVariants(request, variants);
    }

    BakedVariants drawEncodeAndExport(
            PiecePixels pixels, MemoryBudget budget, EarlierPages earlier, EncodingTools tools, ExportStager exports)
            throws IOException, BadInputException {
        Options options = request.options();
        List<BakedVariants.Variant> baked = new ArrayList<>();
        for (Variant variant : variants) {
            AtlasFiles files = request.files().at(variant.scale());
            Drawing drawing = new Drawing(variant.plan(), pixels, budget, tools.staging()::newFile);
            Encoded encoded = PageEncoder.encode(drawing, options, files, earlier, tools);
            boolean draft = encoded.hasDrafts()
                    || variant.old().filter(OldLayout::isDraft).isPresent();
            Exported exported =
                    AtlasDescriber.export(variant.plan(), encoded, draft, options, files, tools.staging(), exports);
            baked.add(new BakedVariants.Variant(
                    request.shown(variant.scale()),
                    variant.catalog(),
                    variant.plan(),
                    encoded,
                    exported,
                    variant.old(),
                    draft));
        }
        return new BakedVariants(baked);
    }
}
