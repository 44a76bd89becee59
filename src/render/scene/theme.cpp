#include "render/scene/theme.h"

namespace gridwright {

Theme Theme::light()
{
    return {.canvas = 0xffe4e8ee,
            .floor = 0xffffffff,
            .wall = 0xff2c3850,
            .gridLine = 0xffe9ecf2,
            .text = 0xff232b3a,
            .costly = 0xffc9a66b,
            .missing = 0xffffc2c2,
            .route = 0xfff97316,
            .start = 0xff15944f,
            .end = 0xffd92d4b,
            .pin = 0xffc026d3,
            .visited = 0xffb5d4fb,
            .frontier = 0xff8b5cf6};
}

Theme Theme::dark()
{
    return {.canvas = 0xff14171d,
            .floor = 0xff20252e,
            .wall = 0xff8e9bb3,
            .gridLine = 0xff2a303b,
            .text = 0xffe3e8f0,
            .costly = 0xff7d6234,
            .missing = 0xff7a2630,
            .route = 0xffff9433,
            .start = 0xff22ad63,
            .end = 0xffee4763,
            .pin = 0xfff07bff,
            .visited = 0xff274a7a,
            .frontier = 0xffa78bfa};
}

Theme Theme::blackAndWhite()
{
    constexpr QRgb black = 0xff000000;
    constexpr QRgb grey = 0xff8c8c8c;
    constexpr QRgb pale = 0xffd0d0d0;
    constexpr QRgb white = 0xffffffff;
    return {.canvas = white,
            .floor = white,
            .wall = black,
            .gridLine = pale,
            .text = black,
            .costly = pale,
            .missing = pale,
            .route = grey,
            .start = black,
            .end = black,
            .pin = black,
            .visited = pale,
            .frontier = grey};
}

Theme Theme::styled(const PrintStyle& style) const
{
    Theme theme = *this;
    theme.canvas = floor;
    theme.wall = style.wallColour.value_or(wall);
    theme.route = style.routeColour.value_or(route);
    return theme;
}

QRgb tintColour(Meaning tint)
{
    switch (tint) {
    case Meaning::Flooded: return 0xff2f9bf0;
    case Meaning::StartSide: return 0xff2fbf71;
    case Meaning::EndSide: return 0xfff2667d;
    case Meaning::InTheWay: return 0xffffb300;
    case Meaning::FloatingWall: return 0xffb45cf0;
    case Meaning::Leak: return 0xff00a6d6;
    case Meaning::SealedArea: return 0xfff05252;
    case Meaning::DeadEnd: return 0xffe0a800;
    case Meaning::Answer: return 0xfffdba74;
    case Meaning::NearWall: return 0xff7c8cf0;
    }
    Q_UNREACHABLE();
}

QRgb heatColour(double share)
{
    constexpr std::array<QRgb, 5> stops{0xfffff6bf, 0xffffd166, 0xff7fd1a8, 0xff4aa3d8, 0xff8a63d2};
    const double place = std::clamp(share, 0.0, 1.0) * (stops.size() - 1);
    const std::size_t stop = std::min(static_cast<std::size_t>(place), stops.size() - 2);
    return mixed(stops[stop], stops[stop + 1], static_cast<unsigned>((place - static_cast<double>(stop)) * 256));
}

} // namespace gridwright
