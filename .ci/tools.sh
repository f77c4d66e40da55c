# Finds or installs what .ci/run needs. Downloads are kept between runs.
tools=${XDG_CACHE_HOME:-$HOME/.cache}/atlas-maven-plugin
mkdir -p "$tools"

install_packages() {
  local packages=(chromium firefox-esr xvfb libgl1 libgl1-mesa-dri libglx-mesa0 libxrandr2 libxcursor1 libxinerama1 libxi6
    libxtst6 libxxf86vm1 libgtk-3-0 openjdk-17-jre openjdk-17-jdk-headless git wine wine64 imagemagick webp love
    fonts-dejavu-core fonts-liberation2 fonts-noto-core fonts-vlgothic tiled gpg gpg-agent ffmpeg sox)
  command -v mvn >/dev/null || packages+=(maven)
  command -v npm >/dev/null || packages+=(npm)
  local missing=() package
  for package in "${packages[@]}"; do
    dpkg -s "$package" >/dev/null 2>&1 || missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  local root=()
  [ "$(id -u)" = 0 ] || root=(sudo)
  "${root[@]}" apt-get -qq update
  "${root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq install -y --no-install-recommends "${missing[@]}" >/dev/null
}

maven_home() { # VERSION
  if [ ! -d "$tools/apache-maven-$1" ]; then
    (cd "$tools" && mvn -B -q org.apache.maven.plugins:maven-dependency-plugin:3.11.0:copy \
      -Dartifact="org.apache.maven:apache-maven:$1:tar.gz:bin" -DoutputDirectory=. &&
      tar -xzf "apache-maven-$1-bin.tar.gz") >&2 || return 1
  fi
  echo "$tools/apache-maven-$1"
}

jdk_home() { # FEATURE_VERSION
  local home
  for home in /usr/lib/jvm/* "$tools/jdk-$1/lib/jvm"; do
    if [ -x "$home/bin/javac" ] && grep -qs "^JAVA_VERSION=\"$1[.\"]" "$home/release"; then
      echo "$home"
      return
    fi
  done
  if ! command -v micromamba >/dev/null; then
    echo "JDK $1 is not in /usr/lib/jvm. Install it there, or install micromamba, which can fetch it." >&2
    return 1
  fi
  micromamba create -q -y -p "$tools/jdk-$1" -c conda-forge "openjdk=$1" >&2 || return 1
  echo "$tools/jdk-$1/lib/jvm"
}

gradle_home() { # VERSION
  if [ ! -d "$tools/gradle-$1/share" ]; then
    if ! command -v micromamba >/dev/null; then
      echo "The Gradle plugin's tests need micromamba, which fetches Gradle." >&2
      return 1
    fi
    micromamba create -q -y -p "$tools/gradle-$1" --no-deps -c conda-forge "gradle=$1" >&2 || return 1
  fi
  echo "$tools/gradle-$1/share/gradle-"*
}

# Debian's libwebp is too old to write the files that decoders get wrong.
libwebp_home() {
  if [ ! -x "$tools/libwebp/bin/dwebp" ]; then
    if ! command -v micromamba >/dev/null; then
      echo "The WebP test needs micromamba, which fetches libwebp 1.6." >&2
      return 1
    fi
    micromamba create -q -y -p "$tools/libwebp" -c conda-forge libwebp=1.6.0 >&2 || return 1
  fi
  echo "$tools/libwebp"
}

# A Windows JDK and a Maven for it, to run under Wine.
windows_tools() {
  local home=$tools/windows
  if [ ! -f "$home/jdk/Library/lib/jvm/bin/java.exe" ]; then
    if ! command -v micromamba >/dev/null; then
      echo "The Windows stage needs micromamba, which fetches the Windows JDK." >&2
      return 1
    fi
    micromamba create -q -y -p "$home/jdk" --platform win-64 --no-deps -c conda-forge openjdk=17 >&2 || return 1
  fi
  if [ ! -d "$home/maven" ]; then
    cp -r "$(maven_home 3.8.7)" "$home/maven" || return 1
    # Its native code for coloured output crashes under Wine.
    rm -r "$home"/maven/lib/jansi*
  fi
  echo "$home"
}
