package dev.spriteatlas.pack.preview;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.gson.Gson;
import dev.spriteatlas.format.manifest.AtlasFiles;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.support.hash.Digest;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One HTML file that shows all variants of an atlas, and needs no other file. */
public final class Preview {
    /** A multiple of 3, so that parts in Base64 join up with no padding between them. */
    private static final int BYTES_AT_ONCE = 3 << 14;

    private static final Pattern IMPORT = Pattern.compile("(?m)^import .* from '#(\\w+)';");

    private final Map<String, Path> files;
    private final String data;
    private final Digest bake;

    /** Takes the Java constant of each name that has one. */
    public Preview(
            AtlasFiles names,
            Options options,
            List<ShownVariant> variants,
            Map<String, String> constants,
            SourcePictures pictures,
            List<String> warnings)
            throws IOException {
        PreviewData described = new PreviewData(names, options, variants, constants, pictures, warnings);
        this.files = described.files();
        this.data = described.text();
        this.bake = Digest.of(data);
    }

    /** Differs between previews that show anything different. */
    public Digest bake() {
        return bake;
    }

    /** The pages come last, so that the script can start while a browser is still reading them. */
    public void writeTo(OutputStream out) throws IOException {
        Map<String, String> modules = new TreeMap<>();
        addModule("main", modules);
        write(out, resource("page.html") + "<style>\n" + resource("style.css") + "</style>\n");
        write(out, "<script type=\"importmap\">" + new Gson().toJson(Map.of("imports", modules)) + "</script>\n");
        write(out, "<script type=\"application/json\" id=\"atlas\" data-bake=\"" + bake + "\">");
        write(out, data);
        // Naming them all lets the browser load them at once.
        write(
                out,
                "</script>\n<script type=\"module\" async>import '" + String.join("'; import '", modules.keySet())
                        + "';</script>\n");
        for (Map.Entry<String, Path> file : files.entrySet()) {
            write(out, "<script type=\"application/octet-stream\" id=\"" + file.getKey() + "\">");
            writeBase64(file.getValue(), out);
            // A file is whole once an element follows it.
            write(out, "</script><template></template>\n");
        }
    }

    /** A script that brings an open preview of the bake before up to date. Takes the files that are not in that one. */
    public void writeUpdateTo(OutputStream out, Set<Path> newFiles) throws IOException {
        write(out, "atlasUpdated(\"" + bake + "\", ");
        write(out, data);
        write(out, ", {");
        for (Map.Entry<String, Path> file : files.entrySet()) {
            if (newFiles.contains(file.getValue())) {
                write(out, "\"" + file.getKey() + "\": \"");
                writeBase64(file.getValue(), out);
                write(out, "\",");
            }
        }
        write(out, "});\n");
    }

    private static void writeBase64(Path file, OutputStream out) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            for (byte[] part = in.readNBytes(BYTES_AT_ONCE); part.length > 0; part = in.readNBytes(BYTES_AT_ONCE)) {
                out.write(Base64.getEncoder().encode(part));
            }
        }
    }

    /** Each module becomes a URL that holds it, so the files stay modules and need no bundler. */
    private static void addModule(String name, Map<String, String> urls) throws IOException {
        if (urls.containsKey("#" + name)) {
            return;
        }
        String source = resource(name + ".js");
        urls.put(
                "#" + name,
                "data:text/javascript;base64," + Base64.getEncoder().encodeToString(source.getBytes(UTF_8)));
        for (Matcher imports = IMPORT.matcher(source); imports.find(); ) {
            addModule(imports.group(1), urls);
        }
    }

    private static String resource(String name) throws IOException {
        try (InputStream in = requireNonNull(Preview.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }

    private static void write(OutputStream out, String text) throws IOException {
        out.write(text.getBytes(UTF_8));
    }
}
