# The one-folder build for every system. make.py runs it, after drawing the icons that it needs.

import os
import sys
from pathlib import Path

sys.path[:0] = [SPECPATH, str(Path(SPECPATH).parents[1])]

from installers import contents, licences, macos, nastaliq, product, windows

work = Path(DISTPATH)
program = product.program_name(sys.platform)
uses_prism = sys.platform != "linux"  # For speech. It needs asyncio and cffi's compiled half.

analysis = Analysis(
    [str(product.RECIPES / "entry.py")],
    pathex=[str(product.ROOT)],
    hiddenimports=[
        *contents.game_modules(),
        *contents.rating_modules(),
        *(["_cffi_backend"] if uses_prism else []),
    ],
    binaries=contents.speech_libraries() if uses_prism else [],
    excludes=[name for name in contents.UNUSED_MODULES if not (uses_prism and name == "asyncio")],
    datas=[*contents.data_files(), nastaliq.DATA_FILES],
    module_collection_mode=dict.fromkeys(contents.REPLACEABLE_PACKAGES, "pyc"),
)
modules = analysis.pure
scripts = contents.wanted(analysis.scripts, sys.platform)
binaries = contents.wanted(analysis.binaries, sys.platform)
datas = contents.wanted(analysis.datas, sys.platform) + contents.compiled_catalogues(work)
module_names = [*(name for name, _, _ in modules), *contents.REPLACEABLE_PACKAGES]
datas.append(contents.start_up_cache(work))
datas += licences.write_assets(work, module_names, binaries, sys.platform)

# This start-up script becomes a module, which entry.py imports only where it is needed.
(hook,) = (script for script in scripts if script[0] == "pyi_rth_multiprocessing")
scripts.remove(hook)
modules.append((*hook[:2], "PYMODULE"))

options = {}
if sys.platform == "win32":
    options = {"icon": str(work / windows.ICON), "version": windows.version_resource()}
elif sys.platform == "darwin":
    options = {
        "codesign_identity": os.environ.get(macos.IDENTITY_VARIABLE) or None,
        "entitlements_file": str(product.RECIPES / "macos" / "entitlements.plist"),
    }

executable = EXE(
    PYZ(modules), scripts, exclude_binaries=True, name=program, console=False, upx=False, **options
)
folder = COLLECT(executable, binaries, datas, name=program, upx=False)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=macos.APP,
        icon=str(work / macos.ICON),
        bundle_identifier=product.IDENTIFIER,
        version=product.VERSION,
        info_plist=macos.INFO,
    )
