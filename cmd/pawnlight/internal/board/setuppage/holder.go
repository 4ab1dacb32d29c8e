package setuppage

import (
	"errors"

	"pawnlight/cmd/pawnlight/internal/settings"
	"pawnlight/display/holder"
)

// holderOf is nil for a board with no fence.
func (v *visit) holderOf(s *settings.InForce) *holder.Design {
	design, _ := holder.New(s.Layouts[s.Setup.Game].Fence(), s.Thickness) // resolving has checked the thickness
	return design
}

// offerHolder adds a fence's 3D model to a drawing's files, and the holder's warnings to its note.
func (v *visit) offerHolder(d *drawing, s *settings.InForce) {
	design := v.holderOf(s)
	if design == nil {
		return
	}
	d.Sheets = append(d.Sheets, option{"holder", v.Say("setup.holder")})
	for _, warning := range design.Warnings {
		d.Note += " " + v.Say("setup.warning", "Cause", warning.In(v.Language))
	}
	d.Note += " " + holder.Limits(v.Language)
}

func (v *visit) serveHolder(s *settings.InForce) error {
	design := v.holderOf(s)
	if design == nil {
		return errNotFound
	}
	model, err := design.Model(s.SheetOptions().Buttons)
	if message, ok := errors.AsType[holder.Message](err); ok {
		return refusal{Message: v.Say("setup.refused", "Cause", message.In(v.Language))}
	}
	if err != nil {
		return err
	}
	return v.download("pawnlight-holder.scad", "application/x-openscad", model.Source)
}
