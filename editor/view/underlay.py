"""A scan of the designer's own board, seen through the map. It is no part of the ruleset."""

import json
import os
from dataclasses import astuple, dataclass, replace
from pathlib import Path

from PySide6.QtCore import QObject, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QImage, QImageReader, QPainter, QTransform

from ..settings import key_for, settings
from .canvas import Canvas
from .fitting import Pin, fitted
from .layers import Layer

_MOST_MEGABYTES = 1024


@dataclass(frozen=True)
class Scan:
    path: str = ""
    opacity: int = 55  # Per cent.
    pins: tuple[Pin, ...] = ()


class Underlay(QObject):
    changed = Signal()

    def __init__(self, canvas: Canvas) -> None:
        super().__init__(canvas)
        self._canvas, self._desk = canvas, canvas.desk
        self._folder = self._desk.document.folder
        self.scan = _recalled(self._folder)
        self._halvings: list[QImage] = []
        """The picture, then each half the size of the one before, made when first wanted."""
        canvas.backdrop.underlay = self._paint
        self._desk.text_changed.connect(self._follow_folder)
        QTimer.singleShot(0, self, self._reopen)  # Once there is a window to hear a remark.

    @property
    def size(self) -> QSize | None:
        return self._halvings[0].size() if self._halvings else None

    def open(self, path: str) -> None:
        """The same picture again, even from another folder, keeps its fit."""
        if trouble := self._load(path):
            self._desk.refused.emit(trouble)
            return
        is_same = Path(path).name == Path(self.scan.path).name
        self._canvas.scenery.show_layer(Layer.UNDERLAY, True)
        self.change(replace(self.scan, path=path, pins=self.scan.pins if is_same else ()))

    def remove(self) -> None:
        self._halvings = []
        self.change(Scan())

    def change(self, scan: Scan) -> None:
        self.scan = scan
        self._remember()
        self._canvas.backdrop.forget()
        self._canvas.update()
        self.changed.emit()

    def _remember(self) -> None:
        key = key_for("underlays", self._folder)
        if self.scan.path:
            settings().setValue(key, json.dumps(astuple(self.scan)))
        else:
            settings().remove(key)

    def transform(self) -> QTransform:
        """From the picture to the plan. Until it is fitted, it is just spread over the map."""
        if (fit := fitted(self.scan.pins, self._canvas.plan)) is not None:
            return fit
        bounds, size = self._canvas.scenery.mosaic.bounds, self.size or QSize(1, 1)
        scale = min(bounds.width() / size.width(), bounds.height() / size.height())
        corner = bounds.center() - QRectF(0, 0, size.width(), size.height()).center() * scale
        return QTransform(scale, 0, 0, scale, corner.x(), corner.y())

    def _follow_folder(self) -> None:
        """A ruleset that is saved under a new name takes its underlay along."""
        if self._folder != self._desk.document.folder:
            self._folder = self._desk.document.folder
            self._remember()

    def _reopen(self) -> None:
        """A picture that is missing stays remembered, since its disk may come back."""
        if self.scan.path and not self._halvings:
            if trouble := self._load(self.scan.path):
                self._desk.said.emit(trouble)
            self.change(self.scan)

    def _load(self, path: str) -> str:
        """What went wrong, if anything."""
        if not os.path.isfile(path):
            return f"The underlay is missing: {path}"
        QImageReader.setAllocationLimit(_MOST_MEGABYTES)
        reader = QImageReader(path)
        reader.setAutoTransform(True)
        reader.setDecideFormatFromContent(True)
        if (image := reader.read()).isNull():
            return f"{Path(path).name} cannot be read as a picture. {reader.errorString()}."
        image.setDevicePixelRatio(1)
        if image.hasAlphaChannel():
            image.convertTo(QImage.Format.Format_ARGB32_Premultiplied)
        else:
            image.convertTo(QImage.Format.Format_RGB32)
        self._halvings = [image]
        return ""

    def _paint(self, painter: QPainter) -> None:
        if self._halvings:
            painter.setTransform(self.transform(), combine=True)
            painter.setOpacity(self.scan.opacity / 100)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            scale = abs(painter.transform().determinant()) ** 0.5
            painter.drawImage(QRectF(self._halvings[0].rect()), self._reduced(scale))

    def _reduced(self, scale: float) -> QImage:
        """A painter that shrinks by more than half skips pixels, and so loses thin lines."""
        level, smoothly = 0, Qt.TransformationMode.SmoothTransformation
        while scale * 2**level < 0.5 and (half := self._halvings[level].size() / 2).width() > 8:
            level += 1
            if level == len(self._halvings):
                self._halvings.append(self._halvings[-1].scaled(half, mode=smoothly))
        return self._halvings[level]


def _recalled(folder: Path) -> Scan:
    try:
        path, opacity, pins = json.loads(str(settings().value(key_for("underlays", folder), "")))
        spots = tuple(Pin(float(x), float(y), str(label)) for x, y, label in pins)
        return Scan(str(path), min(max(int(opacity), 0), 100), spots)
    except (ValueError, TypeError, OverflowError):  # None is remembered, or it is garbled.
        return Scan()
