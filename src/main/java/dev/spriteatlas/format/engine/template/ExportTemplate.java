package dev.spriteatlas.format.engine.template;

import com.samskivert.mustache.BasicCollector;
import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.MustacheException;
import com.samskivert.mustache.Template;
import dev.spriteatlas.api.AtlasView;
import dev.spriteatlas.api.ExportFiles;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Limits;
import dev.spriteatlas.support.names.Escaping;
import dev.spriteatlas.support.names.Names;
import java.math.BigDecimal;
import java.nio.CharBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A template, parsed. {@code anything.lua.mustache} writes {@code <name>.lua}. */
public final class ExportTemplate {
    private static final Pattern LINE_IN_MESSAGE = Pattern.compile("(?: @|,? on) line (\\d+)");

    private static final Pattern NEW_DELIMITERS = Pattern.compile("=\\s*(\\S+)\\s+(\\S+?)\\s*=");

    private final String extension;
    private final Template template;

    public ExportTemplate(String fileName, String text) throws FormatException {
        this.extension = Names.extension(Names.withoutExtension(fileName));
        if (!Names.extension(fileName).equals("mustache") || !extension.matches("[a-z0-9-]+")) {
            throw new FormatException("its name does not say what it writes; expected one like atlas.lua.mustache");
        }
        int lastTag = text.lastIndexOf("{{");
        // JMustache would print it as text. A template with delimiters of its own may mean that.
        if (lastTag > text.lastIndexOf("}}") && !text.contains("{{=")) {
            throw FormatException.atLine(
                    (int) text.substring(0, lastTag + 1).lines().count(), "a tag is not closed with }}");
        }
        checkNesting(text);
        try {
            this.template = Mustache.compiler()
                    .strictSections(true)
                    .emptyStringIsFalse(true)
                    .zeroIsFalse(true)
                    .withCollector(new WithoutReflection())
                    .withFormatter(ExportTemplate::format)
                    .withEscaper(new TextEscaper(Escaping.forExtension(extension)))
                    // Git may check a template out with either kind of line end.
                    .compile(text.replaceAll("\r\n?", "\n"));
        } catch (MustacheException e) {
            throw explained(e);
        } catch (IndexOutOfBoundsException e) {
            throw new FormatException("it has an empty tag", e);
        }
    }

    /** JMustache would run out of stack, at a depth that differs between machines. */
    private static void checkNesting(String text) throws FormatException {
        String open = "{{";
        String close = "}}";
        int depth = 0;
        for (int at = text.indexOf(open); at >= 0; at = text.indexOf(open, at)) {
            int end = text.indexOf(close, at + open.length());
            String tag = end < 0 ? "" : text.substring(at + open.length(), end).strip();
            if (tag.matches("(?s)[#^<$].*") && ++depth > Limits.NESTING) {
                throw FormatException.atLine(
                        (int) text.substring(0, at + 1).lines().count(),
                        "its sections are nested " + depth + " deep; the limit is " + Limits.NESTING);
            }
            depth -= tag.startsWith("/") ? 1 : 0;
            at = end < 0 ? text.length() : end + close.length();
            Matcher delimiters = NEW_DELIMITERS.matcher(tag);
            if (delimiters.matches()) {
                open = delimiters.group(1);
                close = delimiters.group(2);
            }
        }
    }

    public void export(AtlasView atlas, ExportFiles files) throws FormatException {
        try {
            files.write(atlas.name() + "." + extension, template.execute(Fields.of(atlas)));
        } catch (MustacheException e) {
            throw explained(e);
        } catch (UnsupportedOperationException e) {
            throw new FormatException("it includes another template, which is not supported", e);
        }
    }

    private static FormatException explained(MustacheException failure) {
        if (failure instanceof MustacheException.Context unknown) {
            return FormatException.atLine(unknown.lineNo, "there is no field \"" + unknown.key + "\" here");
        }
        Matcher line = LINE_IN_MESSAGE.matcher(String.valueOf(failure.getMessage()));
        int number = line.find() ? Integer.parseInt(line.group(1)) : 0;
        return FormatException.atLine(number, line.replaceAll(""));
    }

    /** Only text stays a String, so that the escaper leaves the signs, points and commas of numbers alone. */
    private static CharSequence format(Object value) {
        if (value instanceof List) {
            throw new MustacheException(
                    "it prints a list; go through that with a section, as in {{#sprites}}{{name}}{{/sprites}}");
        }
        String text = value instanceof BigDecimal decimal ? decimal.toPlainString() : value.toString();
        return value instanceof String || text.isEmpty() ? text : CharBuffer.wrap(text);
    }

    private record TextEscaper(Escaping escaping) implements Mustache.Escaper {
        @Override
        public String escape(String text) {
            return escaping.apply(text);
        }

        @Override
        public CharSequence escape(CharSequence value) {
            return value instanceof String text ? escape(text) : value;
        }
    }

    /** The default collector would also offer every Java method of a value as a field. */
    private static final class WithoutReflection extends BasicCollector {
        @Override
        public <K, V> Map<K, V> createFetcherCache() {
            return new HashMap<>();
        }
    }
}
