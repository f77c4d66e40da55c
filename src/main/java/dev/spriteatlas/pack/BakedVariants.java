package dev.spriteatlas.pack;

import dev.spriteatlas.pack.encode.Encoded;
import dev.spriteatlas.pack.encode.EncodedFile;
import dev.spriteatlas.pack.export.Exported;
import dev.spriteatlas.pack.name.Catalog;
import dev.spriteatlas.pack.plan.OldLayout;
import dev.spriteatlas.pack.plan.Plan;
import dev.spriteatlas.store.publish.Output;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.diagnostics.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;

/** The variants of one bake, staged and ready to be published together. */
record BakedVariants(List<BakedVariants.Variant> variants) {
    /** {@code shownAs} names it in the summary. */
    record Variant(
            String shownAs,
            Catalog catalog,
            Plan plan,
            Encoded encoded,
            Exported exported,
            Optional<OldLayout> old,
            boolean isDraft) {}

    Findings findings() {
        Findings.Builder findings = new Findings.Builder();
        for (Variant variant : variants) {
            findings.add(variant.encoded().findings()).add(variant.exported().findings());
        }
        return findings.build();
    }

    /** Every page comes before any manifest, since a game may switch from one variant to another. */
    List<Output> outputs() {
        List<Output> outputs = new ArrayList<>();
        for (Variant variant : variants) {
            outputs.addAll(variant.encoded().outputs());
        }
        for (Variant variant : variants) {
            outputs.addAll(variant.exported().outputs());
        }
        return outputs;
    }

    List<EncodedFile> pageFiles() {
        List<EncodedFile> files = new ArrayList<>();
        for (Variant variant : variants) {
            files.addAll(variant.encoded().reusable());
        }
        return files;
    }

    String describe() {
        StringJoiner text = new StringJoiner("; ");
        for (Variant variant : variants) {
            Optional<String> hash = variant.exported().hash();
            text.add(variant.shownAs() + ": " + variant.plan().describe()
                    + (hash.isEmpty() ? "" : ", hash " + hash.get()));
            if (hash.isPresent()
                    && variant.old().isPresent()
                    && !variant.old().get().isDraft()) {
                OldLayout old = variant.old().get();
                text.add("since " + old.shownAs() + ": "
                        + old.describeChanges(
                                variant.plan(), variant.exported().atlas().pages()));
            }
        }
        return text.toString();
    }

    boolean isDraft() {
        boolean draft = false;
        for (Variant variant : variants) {
            draft |= variant.isDraft();
        }
        return draft;
    }

    String describeWork() {
        int drawn = 0;
        int bands = 0;
        for (Variant variant : variants) {
            drawn += variant.encoded().bandsDrawn();
            bands += variant.encoded().bands();
        }
        return "encoded " + drawn + " of " + Words.count(bands, "band") + (isDraft() ? " as a draft" : "");
    }
}
