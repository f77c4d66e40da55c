package dev.spriteatlas.pack.encode;

import static dev.spriteatlas.options.PackOptions.HASH_NAMES;
import static dev.spriteatlas.options.PackOptions.MAX_HEIGHT;
import static dev.spriteatlas.options.PackOptions.MAX_WIDTH;
import static dev.spriteatlas.options.PackOptions.NORMAL_MAP_SUFFIX;

import dev.spriteatlas.format.manifest.AtlasFiles;
import dev.spriteatlas.graphics.atlas.PageFile;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.options.Step;
import dev.spriteatlas.pack.draw.Drawing;
import dev.spriteatlas.pack.draw.PageImage;
import dev.spriteatlas.pack.draw.PageLayer;
import dev.spriteatlas.pack.plan.PagePlan;
import dev.spriteatlas.pack.plan.Plan;
import dev.spriteatlas.pack.source.Reads;
import dev.spriteatlas.store.publish.Output;
import dev.spriteatlas.store.publish.StagedFile;
import dev.spriteatlas.support.diagnostics.BadInputException;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.diagnostics.Message;
import dev.spriteatlas.support.diagnostics.ProblemKind;
import dev.spriteatlas.support.diagnostics.Words;
import dev.spriteatlas.support.hash.Digest;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Gives each page every kind of file that the options ask for, and encodes only those whose pixels or options changed. */
public final class PageEncoder {
    private static final ProblemKind TOO_LARGE = ProblemKind.of(
            "page is too large to encode",
            "pages are too large to encode",
            "Lower ",
            MAX_WIDTH,
            " or ",
            MAX_HEIGHT,
            ".");

    private static final int HASH_DIGITS = 12;

    private static final Digest DRAFT = Digest.of("draft");

    private final boolean hashNames;
    private final AtlasFiles names;
    private final EarlierPages earlier;
    private final EncodingTools tools;
    private final List<PageCodec> codecs = codecs();
    private final List<PageFile> files = new ArrayList<>();
    private final List<Output> outputs = new ArrayList<>();
    private final List<EncodedFile> reusable = new ArrayList<>();

    private boolean hasDrafts;

    /** A page that a codec has been given. The fresh files are those of the kinds that the last build does not have. */
    private record Begun(PageCodec codec, PageTask task, List<FileKind> kinds, List<StagedPage> fresh) {}

    private PageEncoder(Options options, AtlasFiles names, EarlierPages earlier, EncodingTools tools) {
        this.hashNames = options.get(HASH_NAMES);
        this.names = names;
        this.earlier = earlier;
        this.tools = tools;
    }

    /** The registry. The instances are new for each bake, since they keep buffers. */
    private static List<PageCodec> codecs() {
        return List.of(new PngCodec(), new SmallPngCodec(), new WebpCodec(), new KtxCodec());
    }

    /** Finds the pages that a codec would refuse, before any time is spent on the others. */
    public static Findings check(Plan plan, Options options) {
        Findings.Builder findings = new Findings.Builder();
        for (PageCodec codec : codecs()) {
            for (int i = 0;
                    i < plan.pages().size()
                            && !codec.kinds(options, PageLayer.COLOUR).isEmpty();
                    i++) {
                PagePlan page = plan.pages().get(i);
                Optional<Message> refusal = codec.refusal(page.width(), page.height());
                if (refusal.isPresent()) {
                    findings.problem(
                            TOO_LARGE,
                            "page " + (i + 1),
                            "is " + Words.size(page.width(), page.height()) + "; ",
                            refusal.get());
                }
            }
        }
        return findings.build();
    }

    public static Encoded encode(
            Drawing drawing, Options options, AtlasFiles names, EarlierPages earlier, EncodingTools tools)
            throws IOException, BadInputException {
        PageEncoder encoder = new PageEncoder(options, names, earlier, tools);
        try {
            return encoder.encode(drawing);
        } finally {
            encoder.codecs.forEach(PageCodec::close);
        }
    }

    private Encoded encode(Drawing drawing) throws IOException, BadInputException {
        Map<String, Message> failures = new TreeMap<>();
        List<Begun> begun = new ArrayList<>();
        int bands = 0;
        int drawn = 0;

        for (int index = 0; index < drawing.pageCount(); index++) {
            Options options = drawing.optionsOf(index).seenBy(Step.ENCODE);
            PageLayer main = drawing.mainLayer(index);
            for (PageLayer layer :
                    options.get(NORMAL_MAP_SUFFIX).isPresent() ? List.of(main, PageLayer.NORMALS) : List.of(main)) {
                try (PageImage page = drawing.open(index, layer)) {
                    for (PageCodec codec : codecs) {
                        begun.add(begin(
                                codec, options, new PageTask(page, layer, index, drawing.pageCount(), earlier, tools)));
                    }
                    bands += page.bands().size();
                    drawn += Math.min(page.bandsDrawn(), page.bands().size());
                    failures.putAll(page.failures());
                }
            }
        }
        for (Begun page : begun) {
            collect(page.codec(), page.task(), page.kinds(), page.fresh().iterator());
        }
        Findings.Builder findings = new Findings.Builder();
        failures.forEach((file, reason) -> findings.problem(Reads.BAD_IMAGE, file, reason));
        return new Encoded(
                List.copyOf(files),
                List.copyOf(outputs),
                List.copyOf(reusable),
                drawn,
                bands,
                hasDrafts,
                findings.build());
    }

    private Begun begin(PageCodec codec, Options options, PageTask task) throws IOException, BadInputException {
        List<FileKind> kinds = codec.kinds(options, task.layer());
        List<FileKind> changed = new ArrayList<>();
        for (FileKind kind : kinds) {
            if (earlier.file(key(codec, task, kind)) == null) {
                changed.add(kind);
            }
        }
        return new Begun(codec, task, kinds, changed.isEmpty() ? List.of() : codec.encode(task, changed));
    }

    private void collect(PageCodec codec, PageTask task, List<FileKind> kinds, Iterator<StagedPage> fresh)
            throws IOException {
        for (FileKind kind : kinds) {
            Digest key = key(codec, task, kind);
            hasDrafts |= !key.equals(finalKey(task, kind));
            EncodedFile file = earlier.file(key);
            if (file == null) {
                StagedPage staged = fresh.next();
                StagedFile written = staged.file().await();
                file = new EncodedFile(key, written.digest(), staged.bands());
                outputs.add(new Output(names.besideManifest(fileName(task, kind, file)), written));
            } else {
                outputs.add(earlier.reuse(file, names.besideManifest(fileName(task, kind, file)), tools.staging()));
            }
            reusable.add(file);
            files.add(codec.describe(task, kind, fileName(task, kind, file), file.content()));
        }
    }

    private String fileName(PageTask task, FileKind kind, EncodedFile file) {
        String hash = hashNames ? "." + file.content().toString().substring(0, HASH_DIGITS) : "";
        return names.pageStem(task.index()) + (task.layer() == PageLayer.NORMALS ? "_n" : "") + hash + kind.suffix();
    }

    /** A draft takes a finished file where there is one, but never passes for one. */
    private Digest key(PageCodec codec, PageTask task, FileKind kind) {
        Digest finished = finalKey(task, kind);
        return tools.draft() && codec.hasDraft(kind) && earlier.file(finished) == null
                ? finished.with(DRAFT)
                : finished;
    }

    private static Digest finalKey(PageTask task, FileKind kind) {
        return task.page()
                .key()
                .with(Digest.of(kind.suffix()))
                .with(kind.options().key());
    }
}
