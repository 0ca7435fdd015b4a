import contents
import notices
import pytest


def kept(entries, needs):
    return {entry[0] for entry in contents.trimmed(entries, lambda file: needs.get(file, []))}


def test_a_library_stays_only_if_something_that_stays_needs_it():
    wanted = [
        ("PySide6/QtGui.abi3.so", "module", "EXTENSION"),
        ("PySide6/Qt/plugins/platforms/libqwayland.so", "wayland", "BINARY"),
        ("PySide6/Qt/lib/libQt6Gui.so.6", "gui", "BINARY"),
        ("PySide6/Qt/lib/libQt6Core.so.6", "core", "BINARY"),
        ("libQt6Gui.so.6", "PySide6/Qt/lib/libQt6Gui.so.6", "SYMLINK"),
        ("libpython3.11.so.1.0", "python", "BINARY"),
    ]
    unwanted = [
        ("PySide6/Qt/plugins/imageformats/libqpdf.so", "pdf plugin", "BINARY"),
        ("PySide6/Qt/lib/libQt6Pdf.so.6", "pdf", "BINARY"),
        ("libQt6Pdf.so.6", "PySide6/Qt/lib/libQt6Pdf.so.6", "SYMLINK"),
        ("PySide6/Qt/translations/qt_de.qm", "words", "DATA"),
        ("libxcb.so.1", "xcb", "BINARY"),
        ("libXau.so.6", "xau", "BINARY"),
    ]
    needs = {
        "module": ["libQt6Gui.so.6"],
        "gui": ["libQt6Core.so.6", "libxcb.so.1"],
        "xcb": ["libXau.so.6"],
        "pdf plugin": ["libQt6Pdf.so.6"],
    }
    assert kept(wanted + unwanted, needs) == {entry[0] for entry in wanted}


def test_windows_keeps_its_own_libraries_to_itself():
    names = ("PySide6\\Qt6Core.dll", "PySide6\\opengl32sw.dll", "icuuc.dll", "ucrtbase.dll")
    entries = [("PySide6\\QtCore.pyd", "module", "EXTENSION"), *((n, n, "BINARY") for n in names)]
    needs = {"module": ["QT6CORE.DLL", "icuuc.dll", "ucrtbase.dll"]}
    assert kept(entries, needs) == {"PySide6\\QtCore.pyd", "PySide6\\Qt6Core.dll"}


def test_a_macos_framework_stays_or_goes_whole():
    def framework(name):
        folder = f"PySide6/Qt/lib/{name}.framework"
        return [
            (f"{folder}/Versions/A/{name}", name, "BINARY"),
            (f"{folder}/Versions/A/Resources/Info.plist", "plist", "DATA"),
            (f"{folder}/Versions/Current", "A", "SYMLINK"),
            (name, f"{folder}/Versions/A/{name}", "SYMLINK"),
        ]

    wanted = [("PySide6/Qt/plugins/platforms/libqcocoa.dylib", "cocoa", "BINARY")]
    wanted += framework("QtGui")
    needs = {"cocoa": ["@rpath/QtGui.framework/Versions/A/QtGui"]}
    assert kept(wanted + framework("QtPdf"), needs) == {entry[0] for entry in wanted}


def test_every_module_goes_in_but_the_training():
    modules = contents.our_modules()
    assert {"holdem_desktop.ui.shell.about_sheet", "holdem_desktop.cli"} <= set(modules)
    assert not [name for name in modules if "holdem_desktop.training" in name]


@pytest.mark.parametrize(
    "place", ["Qt/lib/libQt6{}.so.6", "Qt\\Qt6{}.dll", "Qt{0}.framework/Versions/A/Qt{0}"]
)
def test_a_qt_module_without_notices_stops_the_build(place):
    names = ("Core", "OpenGLWidgets", "Multimedia", "Svg", "WaylandClient", "Pdf", "Quick")
    with pytest.raises(SystemExit, match=r"no notices for Qt Pdf, Quick$"):
        notices.gather([(place.format(name), name, "BINARY") for name in names])


def test_a_library_of_unknown_licence_stops_the_build(tmp_path, monkeypatch):
    monkeypatch.setattr(notices, "licences_with", lambda packages: [])
    with pytest.raises(SystemExit, match=r"no licence text was found for .*libstray"):
        notices.gather([("libstray.so.1", str(tmp_path / "libstray.so.1"), "BINARY")])
