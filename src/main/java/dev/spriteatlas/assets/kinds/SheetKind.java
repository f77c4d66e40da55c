package dev.spriteatlas.assets.kinds;

import dev.spriteatlas.assets.work.AssetKind;
import dev.spriteatlas.assets.work.AssetWork;
import dev.spriteatlas.format.source.font.BmFontParser;
import dev.spriteatlas.format.source.sheet.DescriptionType;
import dev.spriteatlas.format.source.sheet.DescriptionTypes;
import dev.spriteatlas.store.input.InputFile;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.files.Texts;
import dev.spriteatlas.support.names.Names;
import java.io.IOException;
import java.util.Optional;

/** The description of a sprite sheet or of a bitmap font is copied. It gives places on its images, which therefore stay as they are. */
public final class SheetKind implements AssetKind {
    private static final long MOST_BYTES = 16 << 20;

    @Override
    public boolean takes(InputFile file) throws IOException {
        Optional<DescriptionType> type = DescriptionTypes.byName(file.path());
        return type.isPresent()
                ? type.get().recognises(Texts.skim(file.readStart(DescriptionTypes.SNIFFED_BYTES)))
                : Names.extension(file.path()).equals("fnt");
    }

    @Override
    public Needs needs(InputFile file) throws FormatException {
        byte[] bytes = file.readAll(MOST_BYTES);
        Optional<DescriptionType> type = DescriptionTypes.byName(file.path());
        return Needs.keeping(
                type.isEmpty()
                        ? BmFontParser.parse(bytes).pages()
                        : type.get().read(bytes, fault -> {}).pages().stream()
                                .map(page -> page.header().image())
                                .toList());
    }

    @Override
    public void bake(AssetWork work) throws IOException {
        work.copy();
    }
}
