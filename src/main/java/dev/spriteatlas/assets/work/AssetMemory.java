package dev.spriteatlas.assets.work;

import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.geometry.Size;
import dev.spriteatlas.store.state.StateInput;
import dev.spriteatlas.store.state.StateOutput;
import dev.spriteatlas.support.diagnostics.Flaw;
import dev.spriteatlas.support.hash.Digest;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The work of one bake that the next may take over. Threads may share it. */
public final class AssetMemory {
    /** By a file's content and extension. */
    final Map<Digest, Survey> surveys = new ConcurrentHashMap<>();

    /** By an image's content. */
    final Map<Digest, Measure> measures = new ConcurrentHashMap<>();

    /** By an asset's name. */
    final Map<String, Result> results = new ConcurrentHashMap<>();

    /** Which kind takes a file, by its index in the registry, and how the file uses images. */
    record Survey(int kind, List<ImageUse> uses, List<String> keptImages) {}

    /**
     * What is known of an image without its pixels.
     *
     * @param isTurned whether its EXIF data has a browser show it otherwise than Tiled does
     */
    record Measure(Size size, boolean isTurned) {}

    record Answer(Question question, String subject, String answer) {}

    /**
     * What baking one asset gave.
     *
     * @param key of its file and the job's settings
     * @param answers all that it asked about other files
     * @param outputs the hash of each, by its name
     */
    record Result(Digest key, List<Answer> answers, Map<String, Digest> outputs, List<Flaw> warnings) {}

    public static AssetMemory read(StateInput in) {
        AssetMemory memory = new AssetMemory();
        for (int left = in.getCount(); left > 0; left--) {
            memory.surveys.put(
                    in.getDigest(),
                    new Survey(
                            in.getInt(),
                            in.getAll(use -> new ImageUse(
                                    use.getString(),
                                    new Size(use.getInt(), use.getInt()),
                                    use.getInt(),
                                    use.getInt(),
                                    use.getInt(),
                                    use.getAll(part ->
                                            new Box(part.getInt(), part.getInt(), part.getInt(), part.getInt())),
                                    use.getInt())),
                            in.getAll(StateInput::getString)));
        }
        for (int left = in.getCount(); left > 0; left--) {
            memory.measures.put(in.getDigest(), new Measure(new Size(in.getInt(), in.getInt()), in.getFlag()));
        }
        for (int left = in.getCount(); left > 0; left--) {
            String name = in.getString();
            Digest key = in.getDigest();
            List<Answer> answers = in.getAll(
                    each -> new Answer(Question.valueOf(each.getString()), each.getString(), each.getString()));
            Map<String, Digest> outputs = new LinkedHashMap<>();
            for (int files = in.getCount(); files > 0; files--) {
                outputs.put(in.getString(), in.getDigest());
            }
            memory.results.put(
                    name,
                    new Result(key, answers, outputs, in.getAll(each -> new Flaw(each.getString(), each.getString()))));
        }
        return memory;
    }

    public void write(StateOutput out) {
        out.putAll(
                surveys.entrySet(),
                survey -> out.putDigest(survey.getKey())
                        .putInt(survey.getValue().kind())
                        .putAll(
                                survey.getValue().uses(),
                                use -> out.putString(use.image())
                                        .putInts(
                                                use.tile().width(),
                                                use.tile().height(),
                                                use.margin(),
                                                use.spacing(),
                                                use.columns())
                                        .putAll(
                                                use.parts(),
                                                part -> out.putInts(part.x(), part.y(), part.width(), part.height()))
                                        .putInt(use.transparent()))
                        .putAll(survey.getValue().keptImages(), out::putString));
        out.putAll(
                measures.entrySet(),
                each -> out.putDigest(each.getKey())
                        .putInts(
                                each.getValue().size().width(),
                                each.getValue().size().height())
                        .putFlag(each.getValue().isTurned()));
        out.putAll(results.entrySet(), entry -> {
            Result result = entry.getValue();
            out.putString(entry.getKey()).putDigest(result.key());
            out.putAll(
                    result.answers(),
                    each -> out.putString(each.question().name())
                            .putString(each.subject())
                            .putString(each.answer()));
            out.putAll(
                    result.outputs().entrySet(),
                    output -> out.putString(output.getKey()).putDigest(output.getValue()));
            out.putAll(result.warnings(), flaw -> out.putString(flaw.place()).putString(flaw.text()));
        });
    }
}
