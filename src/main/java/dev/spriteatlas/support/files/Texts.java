package dev.spriteatlas.support.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.spriteatlas.support.diagnostics.FileErrors;
import dev.spriteatlas.support.diagnostics.FormatException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.channels.Channels;
import java.nio.channels.ReadableByteChannel;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.file.Files;
import java.nio.file.Path;
import org.codehaus.plexus.util.xml.XmlStreamReader;

/** Turns bytes into text, and refuses those that are none. */
public final class Texts {
    private static final int PIECE = 8192;

    private Texts() {}

    /** UTF-8, or UTF-16 with a byte order mark, as Windows tools write it. The mark is dropped. */
    public static String decode(byte[] bytes) throws FormatException {
        return decode(bytes, charsetOf(bytes));
    }

    /** By the byte order mark or the XML declaration, and otherwise as UTF-8. */
    public static String decodeXml(byte[] bytes) throws FormatException {
        try (XmlStreamReader xml = new XmlStreamReader(new ByteArrayInputStream(bytes), true)) {
            Charset declared = Charset.forName(xml.getEncoding());
            Charset marked = charsetOf(bytes);
            // Windows tools save a file as UTF-16, or back, and leave its declaration as it was.
            return decode(bytes, declared.equals(UTF_16) || marked.equals(UTF_16) ? marked : declared);
        } catch (IOException e) {
            throw FormatException.atLine(1, "its XML declaration is cut short, or names an unknown encoding");
        }
    }

    /** Refuses a file that is no text in the encoding that {@link XmlStreamReader} finds. It may be too large to hold. */
    public static void checkXml(Path file) throws IOException, FormatException {
        try (InputStream start = Files.newInputStream(file);
                XmlStreamReader xml = new XmlStreamReader(start, true);
                InputStream all = Files.newInputStream(file)) {
            check(all, Charset.forName(xml.getEncoding()));
        }
    }

    /** For a name or a note in a binary file or a file system, which has neither a mark nor lines. */
    public static String decodeUtf8(ByteBuffer bytes) throws FormatException {
        try {
            return UTF_8.newDecoder().decode(bytes.duplicate()).toString();
        } catch (CharacterCodingException e) {
            throw new FormatException("\"" + UTF_8.decode(bytes) + "\" is not valid UTF-8", e);
        }
    }

    /** Never fails: for the cut-off start of a file, and for a file of which only some ASCII matters. */
    public static String skim(byte[] bytes) {
        return withoutMark(bytes, charsetOf(bytes));
    }

    private static String decode(byte[] bytes, Charset charset) throws FormatException {
        try {
            check(new ByteArrayInputStream(bytes), charset);
        } catch (IOException e) {
            throw new FormatException(FileErrors.reason(e), e);
        }
        return withoutMark(bytes, charset);
    }

    /** A Reader would do, but it drops the text before the wrong byte, and so the line. */
    private static void check(InputStream in, Charset charset) throws IOException, FormatException {
        ReadableByteChannel source = Channels.newChannel(in);
        CharsetDecoder decoder = charset.newDecoder();
        ByteBuffer bytes = ByteBuffer.allocate(PIECE);
        CharBuffer text = CharBuffer.allocate(2 * PIECE);
        int line = 1;
        char previous = 0;
        boolean ended = false;
        while (!ended) {
            ended = source.read(bytes) < 0;
            boolean wrong = decoder.decode(bytes.flip(), text.clear(), ended).isError();
            bytes.compact();
            for (text.flip(); text.hasRemaining(); ) {
                char next = text.get();
                // UTF-16 without a mark is valid UTF-8, but for its zeros.
                if (next == 0) {
                    wrong = true;
                    break;
                }
                line += next == '\r' || (next == '\n' && previous != '\r') ? 1 : 0;
                previous = next;
            }
            if (wrong) {
                throw FormatException.atLine(line, "is not " + charset + " text; save the file as UTF-8");
            }
        }
    }

    private static String withoutMark(byte[] bytes, Charset charset) {
        return new String(bytes, charset).replace("\uFEFF", "");
    }

    private static Charset charsetOf(byte[] bytes) {
        String mark = new String(bytes, 0, Math.min(2, bytes.length), ISO_8859_1);
        return mark.equals("\u00FF\u00FE") || mark.equals("\u00FE\u00FF") ? UTF_16 : UTF_8;
    }
}
