package dev.spriteatlas.cli;

import dev.spriteatlas.options.AssetOptions;
import dev.spriteatlas.options.BundleOptions;
import dev.spriteatlas.options.Option;
import dev.spriteatlas.options.OptionTable;
import dev.spriteatlas.options.PackOptions;
import dev.spriteatlas.pack.unpack.Unpacker;
import dev.spriteatlas.support.names.Names;
import java.util.List;
import java.util.Optional;

/** What the command line can be asked to do. */
enum Command {
    PACK("SPRITES OUTPUT", "Packs a folder of sprites into atlas pages, a manifest and exports."),
    WATCH("SPRITES OUTPUT", "Packs, and packs again on each save, until Ctrl-C."),
    ASSETS("FOLDER... OUTPUT", "Bakes Tiled maps and tilesets, checks references, and copies other assets."),
    BUNDLE("FOLDER... FILE", "Packs the files in folders into one indexed file."),
    UNPACK("SOURCE FOLDER", "Writes each sprite of a folder, a sheet or a manifest as a PNG of its own."),
    IMPORT("FOLDER", "Writes an atlas.properties for the pack.json files of libGDX's TexturePacker.");

    final String operands;
    final String purpose;

    Command(String operands, String purpose) {

        this.operands = operands;
        this.purpose = purpose;
    }

    static Optional<Command> named(String name) {
        for (Command command : values()) {
            if (Names.of(command).equals(name)) {
                return Optional.of(command);
            }
        }
        return Optional.empty();
    }

    boolean keepsACache() {
        return this != UNPACK && this != IMPORT;
    }

    OptionTable table() {
        return this == ASSETS ? AssetOptions.TABLE : this == BUNDLE ? BundleOptions.TABLE : PackOptions.TABLE;
    }

    /** The options that the operands stand for: where it reads, and where it writes. */
    Option<?> input() {
        return this == ASSETS
                ? AssetOptions.DIRECTORIES
                : this == BUNDLE ? BundleOptions.DIRECTORIES : PackOptions.SOURCE_DIRECTORY;
    }

    Option<String> output() {
        return this == ASSETS
                ? AssetOptions.OUTPUT_DIRECTORY
                : this == BUNDLE ? BundleOptions.OUTPUT_FILE : PackOptions.OUTPUT_DIRECTORY;
    }

    /** A call has no other executions, whose atlases a bundle could include. */
    List<Option<?>> options() {
        return table().options().stream()
                .filter(option -> !option.scope().isOnlyForFolders() && option != BundleOptions.INCLUDE_ATLASES)
                .filter(option -> this != IMPORT && (this != UNPACK || Unpacker.takes(option)))
                .toList();
    }
}
