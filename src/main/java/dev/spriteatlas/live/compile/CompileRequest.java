package dev.spriteatlas.live.compile;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * One call of the compiler, as it is sent to the compiler's process.
 *
 * @param hidden class files on the class path that are out of date, and must not be found
 */
record CompileRequest(
        List<String> options, List<Path> classPath, Set<Path> hidden, Set<Path> sources, Path classes, Path generated) {

    void writeTo(DataOutputStream out) throws IOException {
        for (Collection<?> list : List.of(options, classPath, hidden, sources, List.of(classes, generated))) {
            out.writeInt(list.size());
            for (Object item : list) {
                // A processor path may be too long for writeUTF.
                byte[] text = item.toString().getBytes(UTF_8);
                out.writeInt(text.length);
                out.write(text);
            }
        }
        out.flush();
    }

    static CompileRequest readFrom(DataInputStream in) throws IOException {
        List<String> options = readList(in);
        List<Path> classPath = readPaths(in);
        Set<Path> hidden = new HashSet<>(readPaths(in));
        Set<Path> sources = new LinkedHashSet<>(readPaths(in));
        List<Path> outputs = readPaths(in);
        return new CompileRequest(options, classPath, hidden, sources, outputs.get(0), outputs.get(1));
    }

    private static List<Path> readPaths(DataInputStream in) throws IOException {
        return readList(in).stream().map(Path::of).toList();
    }

    private static List<String> readList(DataInputStream in) throws IOException {
        List<String> items = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            items.add(new String(in.readNBytes(in.readInt()), UTF_8));
        }
        return items;
    }
}
