// Smooth shapes and text on an SDL surface. Nothing here is about board games.

#pragma once

#include <SDL.h>
#include <SDL_ttf.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <memory>
#include <stdexcept>
#include <string>

struct Point {
    float x, y;

    Point operator+(Point other) const { return {x + other.x, y + other.y}; }
    Point operator-(Point other) const { return {x - other.x, y - other.y}; }
    Point operator*(float factor) const { return {x * factor, y * factor}; }
    float dot(Point other) const { return x * other.x + y * other.y; }
    float length() const { return std::sqrt(dot(*this)); }
};

struct Box {
    Point low, high;

    Point middle() const { return (low + high) * 0.5f; }
    Box grown(float by) const { return {low - Point{by, by}, high + Point{by, by}}; }
    bool contains(Point at) const {
        return low.x <= at.x && at.x < high.x && low.y <= at.y && at.y < high.y;
    }
};

struct Colour {
    Uint32 rgb;
    float opacity = 1;
};

template <class T>
T *checked(T *made) {
    return made ? made : throw std::runtime_error(SDL_GetError());
}

using Surface = std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)>;

class Canvas {
public:
    Canvas(int width, int height)
        : surface(
              checked(SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGB888)),
              SDL_FreeSurface) {}

    void clear(Colour colour) { SDL_FillRect(surface.get(), nullptr, colour.rgb); }

    void show(SDL_Window *window) {
        SDL_BlitSurface(surface.get(), nullptr, checked(SDL_GetWindowSurface(window)), nullptr);
        SDL_UpdateWindowSurface(window);
    }

    void box(Box bounds, float rounding, Colour colour) {
        const Box core = bounds.grown(-rounding);
        fill(bounds, colour, [&](Point at) {
            const Point nearest{std::min(std::max(at.x, core.low.x), core.high.x),
                                std::min(std::max(at.y, core.low.y), core.high.y)};
            return (at - nearest).length() - rounding;
        });
    }

    void disc(Point middle, float radius, Colour colour) {
        box(Box{middle, middle}.grown(radius), radius, colour);
    }

    void ring(Point middle, float radius, float width, Colour colour) {
        fill(Box{middle, middle}.grown(radius + width), colour,
             [&](Point at) { return std::abs((at - middle).length() - radius) - width / 2; });
    }

    /// A line with round ends, whose width goes from `first` at `a` to `last` at `b`.
    void line(Point a, Point b, float first, float last, Colour colour) {
        const Box bounds{{std::min(a.x, b.x), std::min(a.y, b.y)},
                         {std::max(a.x, b.x), std::max(a.y, b.y)}};
        fill(bounds.grown(std::max(first, last)), colour, [&](Point at) {
            const float along = std::clamp((at - a).dot(b - a) / (b - a).dot(b - a), 0.f, 1.f);
            return (at - a - (b - a) * along).length() - (first + (last - first) * along) / 2;
        });
    }

    /// Writes text whose point `anchor`, from {0, 0} at its top left to {1, 1}, is at `at`. It is
    /// wrapped at `width` pixels, if that is not 0. Returns its height.
    float text(const std::string &words, int size, Colour colour, Point at, Point anchor = {},
               int width = 0) {
        if (words.empty()) {
            return 0;
        }
        if (!fonts.count(size)) {
            fonts[size].reset(checked(TTF_OpenFont(FONT, size)), TTF_CloseFont);
        }
        const SDL_Color ink{Uint8(colour.rgb >> 16), Uint8(colour.rgb >> 8), Uint8(colour.rgb),
                            Uint8(255 * colour.opacity)};
        const Surface glyphs(
            checked(TTF_RenderUTF8_Blended_Wrapped(fonts[size].get(), words.c_str(), ink, width)),
            SDL_FreeSurface);
        SDL_Rect place{int(at.x - anchor.x * glyphs->w + 0.5f),
                       int(at.y - anchor.y * glyphs->h + 0.5f), 0, 0};
        SDL_BlitSurface(glyphs.get(), nullptr, surface.get(), &place);
        return float(glyphs->h);
    }

private:
    Surface surface;
    std::map<int, std::shared_ptr<TTF_Font>> fonts;

    /// Paints a shape, given the distance to its edge, which is negative inside.
    template <class Distance>
    void fill(Box bounds, Colour colour, Distance distance) {
        const int right = std::min(int(bounds.high.x) + 1, surface->w),
                  bottom = std::min(int(bounds.high.y) + 1, surface->h);
        for (int y = std::max(int(bounds.low.y), 0); y < bottom; y++) {
            Uint32 *row = static_cast<Uint32 *>(surface->pixels) + y * surface->pitch / 4;
            for (int x = std::max(int(bounds.low.x), 0); x < right; x++) {
                const float cover =
                    std::clamp(0.5f - distance(Point{x + 0.5f, y + 0.5f}), 0.f, 1.f);
                const Uint32 share = Uint32(256 * cover * colour.opacity);
                const auto mix = [&](Uint32 mask) {
                    return ((colour.rgb & mask) * share + (row[x] & mask) * (256 - share)) >> 8 &
                           mask;
                };
                row[x] = mix(0xFF00FF) | mix(0x00FF00);
            }
        }
    }
};
