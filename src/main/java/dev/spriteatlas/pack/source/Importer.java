package dev.spriteatlas.pack.source;

/** Knows one kind of source. The importers get the folder one after another, and the first to claim a file has it. */
public interface Importer {
    /** Takes files from the folder, and adds a source for each. A flawed file is taken too, and named in the folder's findings. */
    void claim(Folder folder);
}
