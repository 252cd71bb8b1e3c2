#pragma once

#include "src/Stepper.h"

#include <string>

namespace lantern
{
/// Turns a step's input, and a Character's MoveInput and Predicted properties, into bytes and back.
class InputCodec
{
public:
    static constexpr std::size_t MaxInputBytes = 250;

    explicit InputCodec(Character& character);

    /// With the MoveInput properties as they are.
    [[nodiscard]] std::string WriteInput(const StepInput& input) const;
    /// Sets the MoveInput properties, within their Min and Max. Malformed bytes are no input.
    [[nodiscard]] StepInput ReadInput(std::string_view bytes) const;
    /// Sets them to their class's defaults.
    void ClearInput() const;

    [[nodiscard]] std::string Save(Prediction kind) const { return Write(character_, kind); }
    /// False if the bytes are malformed.
    bool Load(Prediction kind, std::string_view bytes) const;

private:
    [[nodiscard]] std::string Write(const Object& holder, Prediction kind) const;

    Character& character_;
    std::vector<const Property*> properties_;
    std::string idle_;
};
}
