//! What a frame is drawn into.

use light2d_core::{Encoding, Error};

use super::wgpu;

/// The attachments of the render pass that a frame is drawn in. A colour format converts into one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Target {
    /// The format of the one colour attachment.
    pub format: wgpu::TextureFormat,
    /// Its samples for each pixel. Default: 1.
    pub sample_count: u32,
    /// The format of the depth or stencil attachment, which is never written. Default: none.
    pub depth_stencil: Option<wgpu::TextureFormat>,
    /// How sprites are tested against that depth. They all lie at the viewport's `min_depth`. Default: they are not.
    pub depth_compare: Option<wgpu::CompareFunction>,
}

impl Target {
    /// A pass with only a colour attachment, of one sample.
    pub fn new(format: wgpu::TextureFormat) -> Self {
        Self { format, sample_count: 1, depth_stencil: None, depth_compare: None }
    }

    /// Sets [`sample_count`](Self::sample_count).
    #[must_use]
    pub fn with_sample_count(self, sample_count: u32) -> Self {
        Self { sample_count, ..self }
    }

    /// Sets [`depth_stencil`](Self::depth_stencil).
    #[must_use]
    pub fn with_depth_stencil(self, format: wgpu::TextureFormat) -> Self {
        Self { depth_stencil: Some(format), ..self }
    }

    /// Sets [`depth_compare`](Self::depth_compare).
    #[must_use]
    pub fn with_depth_compare(self, compare: wgpu::CompareFunction) -> Self {
        Self { depth_compare: Some(compare), ..self }
    }

    /// What the shader must know of the format. wgpu would panic on those that this refuses.
    pub(super) fn checked_encoding(&self, device: &wgpu::Device) -> Result<Encoding, Error> {
        use wgpu::TextureFormat as Format;
        let features = self.format.guaranteed_format_features(device.features());
        let blendable = features.flags.contains(wgpu::TextureFormatFeatureFlags::BLENDABLE)
            && features.allowed_usages.contains(wgpu::TextureUsages::RENDER_ATTACHMENT);
        let depth = self.depth_stencil.is_none_or(|format| format.is_depth_stencil_format());
        let formats = self.depth_stencil.into_iter().chain([self.format]);
        let enabled =
            formats.map(|it| it.required_features()).all(|it| device.features().contains(it));
        // With this feature only the adapter knows more, and the host has asked it.
        let samples =
            if device.features().contains(wgpu::Features::TEXTURE_ADAPTER_SPECIFIC_FORMAT_FEATURES)
            {
                matches!(self.sample_count, 1 | 2 | 4 | 8 | 16)
            } else {
                features.flags.sample_count_supported(self.sample_count)
            };
        if !(blendable && depth && enabled && samples) {
            return Err(Error::Driver(format!("this device cannot blend into {self:?}")));
        }
        Ok(match self.format {
            Format::Rgba16Float | Format::Rgba32Float | Format::Rg11b10Ufloat => Encoding::Float,
            format if format != format.remove_srgb_suffix() => Encoding::Srgb,
            _ => Encoding::Unorm,
        })
    }
}

impl From<wgpu::TextureFormat> for Target {
    fn from(format: wgpu::TextureFormat) -> Self {
        Self::new(format)
    }
}
