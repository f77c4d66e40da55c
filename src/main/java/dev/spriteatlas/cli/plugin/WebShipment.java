package dev.spriteatlas.cli.plugin;

import dev.spriteatlas.assets.AssetsRequest;
import dev.spriteatlas.cli.plugin.web.Site;
import dev.spriteatlas.format.manifest.AtlasFiles;
import dev.spriteatlas.format.manifest.PublishedAtlas;
import dev.spriteatlas.job.JobRequest;
import dev.spriteatlas.options.AssetOptions;
import dev.spriteatlas.options.PackOptions;
import dev.spriteatlas.pack.AtlasRequest;
import dev.spriteatlas.store.publish.EarlierOutputs;
import dev.spriteatlas.support.hash.Digest;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What a {@link Mirror} does otherwise for a web game.
 *
 * @param from the folder into which the jobs bake
 * @param to the folder that the web server serves
 */
record WebShipment(List<JobRequest> jobs, Path from, Path to) {
    Site site() throws IOException {
        List<Path> assets = new ArrayList<>();
        List<String> formats = new ArrayList<>();
        for (JobRequest job : jobs) {
            if (job instanceof AssetsRequest request) {
                assets.addAll(request.gameFiles().files());
                formats.addAll(request.options().get(AssetOptions.FORMATS));
            } else if (job instanceof AtlasRequest request) {
                formats.addAll(request.options().get(PackOptions.FORMATS));
            }
        }
        return Site.of(from, atlases(), assets, formats);
    }

    private List<AtlasFiles> atlases() {
        return jobs.stream()
                .filter(AtlasRequest.class::isInstance)
                .map(job -> ((AtlasRequest) job).files())
                .filter(atlas -> atlas.outputDirectory().startsWith(from))
                .toList();
    }

    /** The copies that are listed, and any atlas that {@code pack} itself has written where its copy belongs. */
    EarlierOutputs earlier(Map<Path, Set<Digest>> listed) throws IOException {
        Map<Path, Set<Digest>> files = new LinkedHashMap<>();
        List<PublishedAtlas> packed = new ArrayList<>();
        for (AtlasFiles atlas : atlases()) {
            Path folder = to.resolve(from.relativize(atlas.outputDirectory()));
            packed.add(new PublishedAtlas(
                    new AtlasFiles(atlas.project(), folder, atlas.baseName(), atlas.scale(), atlas.variants())));
        }
        packed.forEach(atlas -> files.putAll(atlas.files()));
        files.putAll(listed);
        return new EarlierOutputs() {
            @Override
            public Map<Path, Set<Digest>> files() {
                return files;
            }

            @Override
            public boolean vouchesForItself(Path file) throws IOException {
                return !packed.isEmpty() && packed.get(0).vouchesForItself(file);
            }
        };
    }
}
