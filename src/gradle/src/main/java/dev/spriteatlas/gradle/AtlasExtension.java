package dev.spriteatlas.gradle;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.inject.Inject;
import org.gradle.api.Action;
import org.gradle.api.file.ProjectLayout;
import org.gradle.api.model.ObjectFactory;
import org.gradle.api.provider.ListProperty;

/** The block {@code atlas}. While it declares nothing, the plugin packs {@code src/main/sprites}. */
public abstract class AtlasExtension {
    private final Map<String, PackSettings> packs = new LinkedHashMap<>();
    private final Map<String, AssetsSettings> assets = new LinkedHashMap<>();
    private final ListProperty<String> defaultFormats = getObjects().listProperty(String.class);

    @Inject
    protected abstract ObjectFactory getObjects();

    @Inject
    protected abstract ProjectLayout getLayout();

    /** Options for the JVM that bakes, such as {@code -Xmx4g}. */
    public abstract ListProperty<String> getJvmArgs();

    /** Declares the atlas named {@code atlas}. */
    public void pack(Action<? super PackSettings> action) {
        pack("atlas", action);
    }

    /** Declares an atlas, or goes on with its settings. The name is also that of its files. */
    public void pack(String name, Action<? super PackSettings> action) {
        action.execute(packs.computeIfAbsent(name, this::newPack));
    }

    /** Declares folders of maps, sounds and other assets. */
    public void assets(Action<? super AssetsSettings> action) {
        assets("assets", action);
    }

    /** As {@link #assets(Action)}, for a build with several such blocks. */
    public void assets(String name, Action<? super AssetsSettings> action) {
        action.execute(assets.computeIfAbsent(name, this::newAssets));
    }

    private PackSettings newPack(String name) {
        PackSettings pack = getObjects().newInstance(PackSettings.class);
        pack.getName().convention(name);
        pack.getSourceDirectory().convention(getLayout().getProjectDirectory().dir("src/main/sprites"));
        pack.getFormats().convention(defaultFormats);
        return pack;
    }

    private AssetsSettings newAssets(String name) {
        AssetsSettings settings = getObjects().newInstance(AssetsSettings.class);
        settings.getFormats().convention(defaultFormats);
        return settings;
    }

    void writeByDefault(String format) {
        defaultFormats.add(format);
    }

    List<Job> jobs() {
        List<Job> jobs = new ArrayList<>();
        (packs.isEmpty() && assets.isEmpty() ? Map.of("atlas", newPack("atlas")) : packs)
                .forEach((name, settings) -> jobs.add(new Job("pack", name, settings)));
        assets.forEach((name, settings) -> jobs.add(new Job("assets", name, settings)));
        return jobs;
    }
}
