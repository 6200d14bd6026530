#pragma once

#include <QImage>

#include <cstdlib>

namespace runegrid::test {

/// The fraction of pixels whose blue values differ by more than 40, after downscaling to hide
/// antialiasing.
inline double computeImageDifference(const QImage& a, const QImage& b)
{
    constexpr int side = 100;
    // QImage::scaled() does not average the pixels of an indexed image.
    const auto shrinkImage = [](const QImage& image) {
        return image.convertToFormat(QImage::Format_RGB32)
            .scaled(side, side, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    };
    const QImage first = shrinkImage(a);
    const QImage second = shrinkImage(b);
    int differingCount = 0;
    for (int index = 0; index < side * side; ++index) {
        const QPoint point(index % side, index / side);
        differingCount += std::abs(qBlue(first.pixel(point)) - qBlue(second.pixel(point))) > 40 ? 1 : 0;
    }
    return static_cast<double>(differingCount) / (side * side);
}

} // namespace runegrid::test
